// What the commands that serve have in common: signals, limits and the log.
#pragma once

#include <csignal>

#include "server/base/log.hpp"
#include "server/base/result.hpp"
#include "server/content/settings.hpp"

namespace tessera {

class Engine;

// Make it before any other thread starts, so that all of them leave the signals to the one that waits.
class Daemon {
 public:
  Daemon();

  // Logs `ready`, and runs the engine until SIGTERM, SIGINT or its own stop. SIGHUP calls `reload`, on
  // another thread.
  void run(Engine& engine, const std::function<void()>& reload) const;

 private:
  sigset_t signals_;
  log::Background logging_;
};

// From here on the log goes where the settings say.
Result<> direct_log(const Settings& settings);

}  // namespace tessera

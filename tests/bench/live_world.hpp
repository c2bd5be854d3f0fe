// A world on the real clock with a real store, whose clients read nothing, and a stopwatch on its thread.
#pragma once

#include <map>
#include <thread>

#include "server/engine/engine.hpp"
#include "systems/net/link.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

// CPU time of the simulation's thread, so that other programs and threads do not count.
struct Load {
  Milliseconds total{};
  Milliseconds longest_turn{};  // no input and no timer is served during a turn
};

// Each call throws if it cannot do as asked.
class LiveWorld {
 public:
  // The files are those of a pack that extends harbour.
  LiveWorld(const std::map<std::string, std::string>& files, const std::vector<std::string>& settings);
  ~LiveWorld();

  // Each runs on the simulation's thread, and is waited for.
  void run(std::function<Commands(const Context&)> effect);
  void wait_until(std::string_view what, const std::function<bool(const Context&)>& is_so);

  // Characters count from 1, and are called "Player 1" and so on. Neither of these waits.
  void log_in(std::int64_t character, std::optional<Position> start = {});
  void send(std::int64_t character, classic::ClientMessage message);
  void wait_for_login(std::int64_t character);

  Load measure(const std::function<void()>& work);

 private:
  void join(System& system);

  test::TempFolder folder_;
  std::map<std::int64_t, std::shared_ptr<net::Link>> links_;
  std::unique_ptr<Engine> engine_;
  std::thread thread_;
  Load load_;  // these two belong to the simulation's thread
  Milliseconds turn_began_{};
};

}  // namespace tessera::bench

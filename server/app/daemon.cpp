#include "server/app/daemon.hpp"

#include <pthread.h>
#include <sys/resource.h>

#include <atomic>
#include <thread>

#include "server/content/core_settings.hpp"
#include "server/engine/engine.hpp"

namespace tessera {
namespace {

sigset_t block_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on the size of files is then a full disk like any other
  return signals;
}

// Each player is a descriptor, and the usual soft limit is 1,024.
void raise_descriptor_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Daemon::Daemon() : signals_(block_signals()) { raise_descriptor_limit(); }

void Daemon::run(Engine& engine, const std::function<void()>& reload) const {
  log::always("ready");
  std::atomic<bool> has_ended = false;
  std::thread waiter([&] {
    int signal = 0;
    while (sigwait(&signals_, &signal) == 0 && signal == SIGHUP) reload();
    if (!has_ended) log::info("stopping on {}", signal == SIGINT ? "SIGINT" : "SIGTERM");
    engine.stop();
  });
  const auto dismiss_waiter = [&] {
    has_ended = true;
    pthread_kill(waiter.native_handle(), SIGINT);
    waiter.join();
  };
  try {
    engine.run();
  } catch (...) {
    dismiss_waiter();
    throw;
  }
  dismiss_waiter();
}

Result<> direct_log(const Settings& settings) {
  const auto& own = settings.get<LogSettings>();
  log::set_level(own.level);
  return log::direct({own.format, own.file, static_cast<std::size_t>(own.megabytes) << 20,
                      static_cast<std::size_t>(own.older_files)})
      .map_error([](const Error& error) { return Error{"log.file: " + error.message}; });
}

}  // namespace tessera

// tessera serve
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "server/app/subcommand.hpp"
#include "server/base/log.hpp"
#include "server/base/progress.hpp"
#include "server/engine/engine.hpp"
#include "server/store/keeper.hpp"

namespace tessera {
namespace {

// Blocks the signals that mean "stop" or "reload", in this thread and all that it starts, so that one thread
// can wait for them.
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

Result<Engine::Options> open_world(Pack pack) {
  log::info("loaded the pack \"{}\" from {}", pack.name, pack.folder.string());
  return Keeper::open(*pack.world, pack.settings).map([&](std::shared_ptr<Keeper> keeper) {
    Engine::Options options = options_of(std::move(pack));
    options.keeper = std::move(keeper);
    return options;
  });
}

Result<> serve(const Invocation& invocation) {
  const sigset_t signals = block_signals();
  const log::Background logging;
  raise_descriptor_limit();
  std::optional<progress::Reporter> loading(2s);
  auto options = invocation.load_pack_to_serve().and_then(open_world);
  if (!options) return tl::unexpected(options.error());
  const std::shared_ptr<Keeper> keeper = options->keeper;  // its lock outlives the engine
  progress::begin("starting the systems");
  const auto booted = Engine::boot(std::move(*options));
  if (!booted) return tl::unexpected(booted.error());
  Engine& engine = **booted;
  malloc_trim(0);  // gives back what reading the pack took
  if (auto opened = engine.serve(); !opened) return opened;

  loading.reset();
  log::always("ready");
  std::atomic<bool> has_ended = false;
  std::thread waiter([&] {
    int signal = 0;
    while (sigwait(&signals, &signal) == 0 && signal == SIGHUP) engine.post(Reload{});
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
  return keeper->close(engine.now());
}

TESSERA_SUBCOMMAND(serve, .name = "serve", .help = "Run a world, until SIGTERM or Ctrl-C",
                   .options = {store_option(),
                               {.name = "--bind",
                                .help = "The address to listen on (default: 127.0.0.1)",
                                .placeholder = "ADDR"},
                               {.name = "--port",
                                .help = "The login port; the others count on from it (default: 7171)",
                                .placeholder = "N"},
                               {"--watch", "Reload when the pack's scripts or prefabs change",
                                Option::Kind::flag}},
                   .run = serve);

}  // namespace
}  // namespace tessera

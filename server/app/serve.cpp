// tessera serve
#include <malloc.h>

#include "server/app/daemon.hpp"
#include "server/app/subcommand.hpp"
#include "server/base/progress.hpp"
#include "server/engine/engine.hpp"
#include "server/store/keeper.hpp"

namespace tessera {
namespace {

Result<Engine::Options> open_world(Pack pack) {
  log::info("loaded the pack \"{}\" from {}", pack.name, pack.folder.string());
  return Keeper::open(*pack.world, pack.settings).map([&](std::shared_ptr<Keeper> keeper) {
    Engine::Options options = options_of(std::move(pack));
    options.keeper = std::move(keeper);
    return options;
  });
}

Result<> serve(const Invocation& invocation) {
  const Daemon daemon;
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
  daemon.run(engine, [&] { engine.post(Reload{}); });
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

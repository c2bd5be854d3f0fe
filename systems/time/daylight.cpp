// The daylight follows the game's clock.
#include "systems/time/daylight.hpp"

#include "server/prelude.hpp"
#include "systems/time/tick.hpp"

TESSERA_SYSTEM(daylight) {
  const auto& rules = system.settings<DaylightSettings>();

  const auto follow_clock = [&rules](const auto&, const Context& ctx) -> Commands {
    const Daylight light{static_cast<std::uint8_t>(light_level(game_minute(ctx.now, rules), rules)),
                         static_cast<std::uint8_t>(rules.colour.value)};
    const auto* old = ctx.world.root().get<Daylight>();
    return old != nullptr && old->level == light.level ? Commands() : Commands{Set{ctx.world.root(), light}};
  };
  system.on<Booted>(follow_clock);
  system.on<Tick>(follow_clock);
}

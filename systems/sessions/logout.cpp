// A character that logs out is parked, with all it carries, until its next login.
// Those in the world are logged out at a stop, or else at the boot after a crash.
#include "server/prelude.hpp"
#include "systems/maps/zones.hpp"
#include "systems/sessions/leaving.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

TESSERA_SYSTEM(logout) {
  const std::uint8_t puff = system.settings<EffectsSettings>().puff;

  system.before<LogOut>([](const LogOut& logout, const Context& ctx) -> Verdict {
    const auto position = ctx.world.position_of(logout.actor);
    if (logout.is_forced || !position || !ctx.world.at(*position).has<NoLogoutZone>()) return allow;
    return refuse("You cannot log out here.");
  });

  const auto empty_the_world = [](const auto&, const Context& ctx) {
    Commands commands;
    for (const Entity character : ctx.world.all<Character>()) {
      if (ctx.world[character].place().is_tile()) commands.append(Emit{LogOut{character, true}});
    }
    return commands;
  };
  system.on<Booted>(empty_the_world);
  system.on<Stopping>(empty_the_world);

  system.fallback<LogOut>([puff](const LogOut& logout, const Context& ctx) -> Commands {
    const auto position = ctx.world.position_of(logout.actor);
    if (!position) return {};
    const std::uint8_t effect = ctx.world[logout.actor].has<Ghost>() ? 0 : puff;
    Commands commands = leave_world(logout.actor, position);
    commands.append(Send{Flash{*position, effect}});
    return commands;
  });

  system.after<LogOut>([](const LogOut& logout, const Outcome& outcome, const Context& ctx) {
    const auto position = ctx.world.position_of(logout.actor);
    return !outcome && logout.is_forced && position ? leave_world(logout.actor, position) : Commands();
  });
}

// A closed world lets in only staff.
#include "server/prelude.hpp"
#include "systems/admin/opening.hpp"
#include "systems/admin/words.hpp"

TESSERA_SYSTEM(closing) {
  const auto notice = [](const std::string& reason) {
    return admin::with_reason("The world is closed.", reason);
  };

  system.fallback<CloseWorld>([notice](const CloseWorld& close, const Context& ctx) {
    std::vector<Entity> players = close.kicks ? players_online(ctx.world) : std::vector<Entity>();
    std::erase_if(players, [&](Entity player) { return is_staff(ctx.world[player]); });
    Commands commands = admin::expel(players, notice(close.reason));
    commands.append(Set{ctx.world.root(), ClosedToPlayers{close.reason}});
    return commands;
  });

  system.fallback<OpenWorld>([](const OpenWorld&, const Context& ctx) -> Commands {
    if (!ctx.world.root().has<ClosedToPlayers>()) return refuse("The world is not closed.");
    return {Unset<ClosedToPlayers>{ctx.world.root()}};
  });

  // Whoever is still in the world may take their character over.
  system.before<LogIn, Offline>([notice](const LogIn& login, const Context& ctx) -> Verdict {
    const auto* closed = ctx.world.root().get<ClosedToPlayers>();
    return closed == nullptr || is_staff(ctx.world[login.actor]) ? allow : refuse(notice(closed->reason));
  });

  system.observe<Booted>([](const Booted&, const Sight& sight) {
    if (sight.world.root().has<ClosedToPlayers>())
      log::warning("the world is closed to players, until `tessera admin open`");
  });
}

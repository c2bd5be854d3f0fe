// A window closes when what it shows is out of reach or gone, and when its player's session ends.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/windows.hpp"
#include "systems/sessions/session.hpp"

namespace {

void close_lost(const World& world, const View& player, Commands& commands) {
  Windows windows = player.get_or<Windows>();
  const auto is_lost = [&](const Window& window) {
    if (window.shows.is_tile()) return !check_reach(world, player, window.shows.position);
    return !world[window.shows.parent].has<Container>() || !check_reach(world, player, window.shows.parent);
  };
  if (std::erase_if(windows.open, is_lost) > 0) commands.append(Set{player, std::move(windows)});
}

// If its holder has gone too, that is a change of its own.
Commands close_lost_near(const World& world, const Place& place) {
  Commands commands;
  for (const WatcherAt& near : players_beside(world, place)) close_lost(world, world[near.entity], commands);
  return commands;
}

bool keeps_windows_open(const View& thing) {
  return thing.has<Container>() || thing.has<DepotLocker>() || !thing.children().empty();
}

}  // namespace

TESSERA_SYSTEM(window_closing) {
  system.on<Moved, Windows>([](const Moved& moved, const Context& ctx) -> Commands {
    Commands commands;
    close_lost(ctx.world, ctx.world[moved.target], commands);
    return commands;
  });
  system.on<Moved>([](const Moved& moved, const Context& ctx) -> Commands {
    const View thing = ctx.world[moved.target];
    if (thing.has<Creature>() || (thing && !keeps_windows_open(thing))) return {};
    return close_lost_near(ctx.world, moved.from);
  });
  system.on<Destroyed>([](const Destroyed& gone, const Context& ctx) -> Commands {
    return close_lost_near(ctx.world, gone.from);
  });
  system.on<Transformed>([](const Transformed& change, const Context& ctx) -> Commands {
    if (!keeps_windows_open(ctx.world.view(change.from))) return {};
    return close_lost_near(ctx.world, ctx.world[change.target].place());
  });
  system.on<Changed<Container>>([](const Changed<Container>& change, const Context& ctx) -> Commands {
    return close_lost_near(ctx.world, ctx.world[change.target].place());
  });

  system.after<LogIn, Windows>([](const LogIn& login, const Outcome& outcome, const Context&) -> Commands {
    return outcome ? Commands{Unset<Windows>{login.actor}} : Commands();
  });
}

// A thing out of reach on the same floor is walked to.
#include "systems/items/reach.hpp"

#include "server/prelude.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/walking.hpp"

Verdict tessera::check_reach(const World& world, Entity actor, Position tile) {
  const auto from = world.position_of(actor);
  if (!from) return refuse("Sorry, not possible.");
  if (tile.z != from->z) return refuse(tile.z < from->z ? "First go upstairs." : "First go downstairs.");
  if (distance(*from, tile) > 1) return refuse("You are too far away.");
  return allow;
}

Verdict tessera::check_reach(const World& world, Entity actor, Entity thing) {
  const auto at = world.position_of(thing);
  const Entity owner = outermost_item(world, thing).place().parent;
  if (!at || (owner && owner != actor)) return refuse("Sorry, not possible.");
  if (is_in_depot(world, thing) && !is_beside_a_locker(world, *at)) return refuse("You are too far away.");
  return check_reach(world, actor, *at);
}

std::vector<WatcherAt> tessera::players_beside(const World& world, const Place& place) {
  constexpr Position corner{1, 1, 0};
  const View outermost = world.outermost(place.parent);
  const Place spot = place.parent ? outermost.place() : place;
  if (!spot.is_tile()) return {};
  if (outermost.has<Watcher>()) return {{outermost, spot.position}};
  return world.watchers(spot.position - corner, spot.position + corner);
}

TESSERA_SYSTEM(approach) {
  system.fallback<Approach>([](const Approach& approach, const Context& ctx) -> Commands {
    const Verdict reach = check_reach(ctx.world, approach.actor, approach.target);
    if (reach) return {Emit{approach.then}};
    const auto from = ctx.world.position_of(approach.actor), at = ctx.world.position_of(approach.target);
    if (!from || !at || from->z != at->z || distance(*from, *at) <= 1) return refuse(reach.error().message);
    auto path = find_path_next_to(ctx.world, approach.actor, *at);
    if (!path) return refuse("There is no way.");
    return {Request{Walk{approach.actor, std::move(*path), approach.then}}};
  });
}

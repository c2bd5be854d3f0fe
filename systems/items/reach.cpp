// A thing out of reach on the same floor is walked to.
#include "systems/items/reach.hpp"

#include "server/prelude.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/walking.hpp"

Verdict tessera::check_reach(const World& world, Entity actor, Entity thing) {
  const auto from = world.position_of(actor), at = world.position_of(thing);
  if (!from || !at) return refuse("Sorry, not possible.");
  if (at->z != from->z) return refuse(at->z < from->z ? "First go upstairs." : "First go downstairs.");
  if (distance(*from, *at) > 1) return refuse("You are too far away.");
  return allow;
}

TESSERA_SYSTEM(approach) {
  system.fallback<Approach>([](const Approach& approach, const Context& ctx) -> Commands {
    const Verdict reach = check_reach(ctx.world, approach.actor, approach.target);
    if (reach) return {Emit{approach.then}};
    const auto from = ctx.world.position_of(approach.actor), at = ctx.world.position_of(approach.target);
    if (!from || !at || from->z != at->z) return refuse(reach.error().message);
    auto path = find_path_next_to(ctx.world, approach.actor, *at);
    if (!path) return refuse("There is no way.");
    return {Request{Walk{approach.actor, std::move(*path), approach.then}}};
  });
}

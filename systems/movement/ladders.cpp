// Using a ladder leads up, to the south of the opening if one can stand there. Using a grate leads straight
// down.
#include "systems/movement/ladders.hpp"

#include "server/prelude.hpp"
#include "systems/items/use.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"

std::optional<Position> tessera::landing_above(const World& world, Position foot) {
  using enum Direction;
  const bool is_public =
      !world.at(foot).has<HouseZone>() && !world.at(foot + Position{0, 0, -1}).has<HouseZone>();
  for (const Direction side : {south, north, east, west, south_west, south_east, north_west, north_east}) {
    const Tile top = world.at(foot + offset(side) + Position{0, 0, -1});
    if (is_public && top.has<HouseZone>()) continue;
    if (top.has<Ground>() && !top.has<BlocksWalking>() && !leads_elsewhere(top)) return top.position();
  }
  return std::nullopt;
}

Commands tessera::lift(const World& world, Entity thing, Position foot) {
  const auto top = landing_above(world, foot);
  if (!top) return refuse("There is not enough room.");
  return {Request{Arrive{thing, *top}}};
}

TESSERA_SYSTEM(ladders) {
  system.on<Use, Ladder>([](const Use& use, const Context& ctx) -> Commands {
    const Place ladder = ctx.world[use.target].place();
    if (!ladder.is_tile()) return pass;
    return lift(ctx.world, use.actor, ladder.position);
  });

  system.on<Use, Grate>([](const Use& use, const Context& ctx) -> Commands {
    const Place grate = ctx.world[use.target].place();
    if (!grate.is_tile()) return pass;
    return {Request{Arrive{use.actor, grate.position + Position{0, 0, 1}}}};
  });
}

// A rope leads up from a rope spot. Let down a hole, it lifts the top player or loose item below.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/loose.hpp"
#include "systems/items/use.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/ladders.hpp"
#include "systems/movement/terrain.hpp"

namespace {

bool is_opening(const Tile& tile) {
  const auto* change = tile.get<FloorChange>();
  return tile.has<Grate>() || (change != nullptr && std::ranges::count(change->ways, FloorWay::down) > 0);
}

Entity load_on(const Tile& tile) {
  Entity player;
  for (const View thing : tile) {
    if (is_player(thing)) player = thing;
    if (!player && is_loose(thing)) return thing;
  }
  return player;
}

}  // namespace

TESSERA_SYSTEM(rope) {
  system.on<UseWith, Rope>([](const UseWith& use, const Context& ctx) -> Commands {
    const Place place = ctx.world[use.on].place();
    if (!place.is_tile()) return pass;
    const Tile tile = ctx.world.at(place.position);
    if (tile.has<RopeSpot>()) return lift(ctx.world, use.actor, place.position);
    if (!is_opening(tile)) return pass;
    const Position below = place.position + Position{0, 0, 1};
    const Entity load = load_on(ctx.world.at(below));
    if (!load) return refuse("There is nothing to pull up.");
    return lift(ctx.world, load, below);
  });
}

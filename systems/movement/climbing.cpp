// From a pile of three high things a player steps straight onto the floor above, and from an edge down
// onto such a pile. Neither works between the surface and the underground.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/sight.hpp"

namespace {

constexpr Position up{0, 0, -1};

bool is_pile(const Tile& tile) {
  if (!tile.has<HasHeight>()) return false;
  int height = 0;
  for (const View thing : tile) height += thing.has<HasHeight>() ? 1 : 0;
  return height >= 3;
}

bool is_open_air(const Tile& tile) { return !tile.has<Ground>() && !tile.has<BlocksWalking>(); }

bool is_ledge(const Tile& tile) {
  return tile.has<Ground>() && !tile.has<BlocksWalking>() && !tile.has<FloorChange>();
}

}  // namespace

Position tessera::after_climbing(const World& world, Position from, Position to) {
  const Position by = to - from;
  if (by.z != 0 || std::abs(by.x) + std::abs(by.y) != 1) return to;
  if (from.z != surface_floor + 1 && is_pile(world.at(from)) && is_open_air(world.at(from + up)) &&
      is_ledge(world.at(to + up)))
    return to + up;
  if (from.z != surface_floor && is_open_air(world.at(to)) && is_pile(world.at(to - up))) return to - up;
  return to;
}

TESSERA_SYSTEM(climbing) {
  system.runs_before("blocking");

  system.before<Enter>([](Enter& enter, const Context& ctx) -> Verdict {
    const View climber = ctx.world[enter.actor];
    if (is_player(climber)) enter.to = after_climbing(ctx.world, climber.place().position, enter.to);
    return allow;
  });
}

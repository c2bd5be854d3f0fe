// A portable item is thrown along a clear line, or in an arc over what blocks it; one floor up, or down
// through open air. Furniture is dragged one tile at a time.
#include "server/prelude.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/sight.hpp"
#include "systems/things/sight_line.hpp"

namespace {

struct ThrowingSettings {
  Ranged<1, 100> range = 15;
  Ranged<0, 100> furniture_range = 0;  // from the player; with 0 it goes one tile from where it is
};
TESSERA_SETTINGS(ThrowingSettings, range, furniture_range)

constexpr Position up{0, 0, -1};

bool is_open_air(const Tile& tile) { return !tile.has<Ground>() && !tile.has<BlocksMissiles>(); }

bool can_throw(const World& world, Position from, Position to) {
  if ((from.z <= surface_floor) != (to.z <= surface_floor) || to.z < from.z - 1) return false;
  const auto can_lob = [&] {
    return is_open_air(world.at(from + up)) && is_line_clear(world, from + up, to);
  };
  if (to.z < from.z) return can_lob();
  if (to.z == from.z) return is_line_clear(world, from, to) || (is_open_air(world.at(to + up)) && can_lob());
  for (int z = from.z; z < to.z; ++z) {
    if (!is_open_air(world.at({to.x, to.y, z}))) return false;
  }
  return is_line_clear(world, from, to);
}

}  // namespace

TESSERA_SYSTEM(throwing) {
  const auto& rules = system.settings<ThrowingSettings>();

  system.before<MoveItem>([&rules](const MoveItem& move, const Context& ctx) -> Verdict {
    const auto from = ctx.world.position_of(move.target), thrower = ctx.world.position_of(move.actor);
    if (!move.to.is_tile() || !from || !thrower) return allow;
    const Position to = move.to.position;
    const bool is_near = rules.furniture_range > 0 ? distance(*thrower, to) <= rules.furniture_range
                                                   : distance(*from, to) <= 1;
    const bool is_in_range = ctx.world[move.target].has<Portable>() ? distance(*thrower, to) <= rules.range
                                                                    : to.z == from->z && is_near;
    if (!is_in_range || !to.is_valid()) return refuse("Destination is out of range.");
    return can_throw(ctx.world, *from, to) ? allow : refuse("You cannot throw there.");
  });
}

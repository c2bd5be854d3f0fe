#include "systems/movement/placing.hpp"

#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/direction.hpp"

namespace tessera {

std::optional<Position> find_room(const Context& ctx, const View& creature, Position wanted) {
  const Tile centre = ctx.world.at(wanted);
  if (check_entry(centre, creature)) return wanted;
  std::vector<Position> free;
  for (const Direction direction : directions) {
    const Tile tile = ctx.world.at(wanted + offset(direction));
    if (centre.has<ProtectionZone>() && !tile.has<ProtectionZone>()) continue;
    if (!leads_elsewhere(tile) && check_entry(tile, creature)) free.push_back(tile.position());
  }
  if (free.empty()) return std::nullopt;
  return free[ctx.dice.below(free.size())];
}

}  // namespace tessera

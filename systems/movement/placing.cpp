#include "systems/movement/placing.hpp"

#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/step.hpp"

namespace tessera {

Result<> Appear::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const auto arrives_at = [&](Position position) {
    return check_entry(world.at(position), world[creature]) &&
           transaction.run(Request{Arrive{.target = creature, .to = position, .is_final = true}});
  };
  if (arrives_at(wanted)) return {};
  std::vector<Direction> sides(directions.begin(), directions.end());
  while (!sides.empty()) {
    std::swap(sides[transaction.context().dice.below(sides.size())], sides.back());
    const Tile tile = world.at(wanted + offset(sides.back()));
    sides.pop_back();
    if (world.at(wanted).has<ProtectionZone>() && !tile.has<ProtectionZone>()) continue;
    if (!leads_elsewhere(tile) && arrives_at(tile.position())) return {};
  }
  return refuse("There is not enough room.");
}

}  // namespace tessera

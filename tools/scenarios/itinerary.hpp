// The cheapest ways by which one player gets somewhere, on any floor, with what it carries.
#pragma once

#include <set>

#include "systems/ways/ways.hpp"

namespace tessera::scenarios {

// Any tile of that floor within that distance.
struct Destination {
  Position position;
  int within = 0;

  bool holds(Position at) const { return at.z == position.z && distance(at, position) <= within; }
};

// The rope, shovel, pick or key that it carries for that way, or nothing.
Entity tool_for(const World& world, Entity player, const Way& way);

// `barred` has the `via` of each way that has been tried in vain.
std::optional<std::vector<Way>> plan_itinerary(const World& world, Entity player, Destination destination,
                                               const std::set<Position>& barred);

}  // namespace tessera::scenarios

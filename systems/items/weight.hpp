// How many there are of an item, and what they weigh.
#pragma once

#include "server/world/world.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"

namespace tessera {

inline int count_of(const View& item) {
  return item.has<Stackable>() ? item.get_or<Count>().number.value : 1;
}

// In hundredths of an ounce, with all that it holds. For a creature, that is what it carries, without its
// depot.
inline std::int64_t total_weight(const World& world, const View& thing) {
  std::int64_t weight = std::int64_t{thing.get_or<Weight>().hundredths} * count_of(thing);
  for (const Entity child : thing.children()) {
    if (const View held = world[child]; held.place().slot <= last_slot) weight += total_weight(world, held);
  }
  return weight;
}

}  // namespace tessera

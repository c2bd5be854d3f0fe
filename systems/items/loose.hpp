// Which items give way when a rule shifts what lies on a tile.
#pragma once

#include "server/world/view.hpp"
#include "systems/items/item.hpp"
#include "systems/quests/quests.hpp"

namespace tessera {

inline bool is_loose(const View& thing) {
  return thing.has<Movable>() && !thing.has<Unique>() && !thing.has<QuestChest>();
}

// The oldest first, so that moving them one by one keeps their order.
inline std::vector<Entity> loose_items_on(const Tile& tile) {
  std::vector<Entity> items;
  for (std::size_t index = tile.size(); index > 0; --index) {
    if (is_loose(tile[index - 1])) items.push_back(tile[index - 1]);
  }
  return items;
}

}  // namespace tessera

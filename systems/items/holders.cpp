#include "systems/items/holders.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/items/depot.hpp"

namespace tessera {

View outermost_item(const World& world, Entity item) {
  View outer = world[item];
  while (const View holder = world[outer.place().parent]) {
    if (holder.has<Creature>()) break;
    outer = holder;
  }
  return outer;
}

bool is_in_depot(const World& world, Entity item) {
  return is_depot_slot(outermost_item(world, item).place());
}

View carrier_of(const World& world, Entity item) {
  return is_in_depot(world, item) ? View() : world[outermost_item(world, item).place().parent];
}

int count_items(const World& world, Entity item, int enough) {
  int count = 1;
  for (const Entity held : world[item].children()) {
    if (count > enough) break;
    count += count_items(world, held, enough - count);
  }
  return count;
}

}  // namespace tessera

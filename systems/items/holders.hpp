// Where an item is kept: in which bag, on whom, in whose depot.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// What holds it at any depth and is itself on a tile, parked or on a creature; or else the item itself.
View outermost_item(const World& world, Entity item);

// The chest itself counts.
bool is_in_depot(const World& world, Entity item);
// The creature that has it, in a slot or deeper. Nothing, for what is in a depot.
View carrier_of(const World& world, Entity item);

// It and all that it holds, a pile as one. The counting stops once it is past `enough`.
int count_items(const World& world, Entity item, int enough);

}  // namespace tessera

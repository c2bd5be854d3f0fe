// Looking at a thing.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

struct Look {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Look, actor, target)

// What a look at a tile means: the top creature, else the newest loose item, else the highest fixed one.
View thing_to_look_at(const Tile& tile, const View& viewer);

// What follows "You see" for an item within reach. It need not be in the world.
std::string describe_closely(const Context& ctx, const View& item);

}  // namespace tessera

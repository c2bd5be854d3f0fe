// Finding room for a creature that appears.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

// The wanted tile, or else a random free neighbour: one in the protection zone, if the tile is.
std::optional<Position> find_room(const Context& ctx, const View& creature, Position wanted);

}  // namespace tessera

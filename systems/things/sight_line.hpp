// What lies between two tiles.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// The tiles between the two, ends excluded, on the floor of `from`. It is the same line both ways.
std::vector<Position> sight_line(Position from, Position to);

// Whether nothing on that line blocks missiles. Missing tiles and creatures do not.
bool is_line_clear(const World& world, Position from, Position to);

}  // namespace tessera

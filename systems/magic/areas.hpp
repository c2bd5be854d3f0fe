// The tiles of a magic's area.
#pragma once

#include "systems/magic/magic.hpp"

namespace tessera {

inline bool has_area(const Magic& magic) {
  return !magic.area.empty() || magic.radius > 0 || magic.length > 0;
}

// From its middle, for a caster who faces that way. A beam's middle is its first tile.
std::vector<Position> area_of(const Magic& magic, Direction facing);

// Fails if its rows are not well drawn.
Result<> check_area(const Magic& magic);

}  // namespace tessera

// A look that a thing takes on for a while.
#pragma once

#include "systems/creatures/creature.hpp"

namespace tessera {

// With none of these, the thing's own.
struct Looks {
  PrefabId like;
  std::uint16_t item = 0;        // a prefab's item number
  std::optional<Outfit> outfit;  // of a creature
};
TESSERA_STRUCT(Looks, like, item, outfit)

}  // namespace tessera

// Staff who go unnoticed.
#pragma once

#include "server/world/world.hpp"
#include "systems/creatures/creature.hpp"

namespace tessera {

// Only staff see it. It is in nobody's way, steps on nothing, and comes and goes with no flash.
struct Ghost {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(Ghost)

// By a creature that is no ghost.
inline bool is_occupied(const Tile& tile) {
  if (!tile.has<Ghost>()) return tile.has<Creature>();
  for (const View thing : tile) {
    if (thing.has<Creature>() && !thing.has<Ghost>()) return true;
  }
  return false;
}

}  // namespace tessera

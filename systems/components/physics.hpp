// Solid things: they block, can be pushed, and collide.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// What it leaves out is as the thing's other attributes say.
struct Physics {
  static constexpr Traits traits{.indexed = true};
  std::optional<bool> blocks;  // without it, all but what is portable blocks
  std::optional<bool> pushable;
  std::optional<Ranged<0, 2'000'000'000>> weight;  // in hundredths of an ounce
};
TESSERA_ATTRIBUTE(Physics, blocks, pushable, weight)

// A creature has walked into a pushable thing, which is to go to that tile.
struct Shove {
  Entity actor;
  Entity target;
  Position to;
};
TESSERA_REQUEST(Shove, actor, target, to)

// Both are emitted once for each party. One of the two has Physics; the other has too, or is a creature.

// They have come to share a tile, or one has walked into the other.
struct Collided {
  Entity target;
  Entity other;
};
TESSERA_EVENT(Collided, target, other)

// They no longer share a tile. Either may be gone.
struct Separated {
  Entity target;
  Entity other;
};
TESSERA_EVENT(Separated, target, other)

}  // namespace tessera

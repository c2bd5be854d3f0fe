// What the things on a tile mean to someone who walks there.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Something to stand on.
struct Ground {
  static constexpr Traits traits{.indexed = true};
  Ranged<0, 65535> slowness = 150;  // a step's time follows it: a road is 100, grass 150; 0 counts as 150
};
TESSERA_ATTRIBUTE(Ground, slowness)

struct BlocksWalking {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(BlocksWalking)

struct BlocksMissiles {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(BlocksMissiles)

// One can step here, but a path does not lead here.
struct BlocksPaths {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(BlocksPaths)

// A pile of three such things is a step to the floor above.
struct HasHeight {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(HasHeight)

// Players do not share this tile, even in a protection zone.
struct NoSharing {};
TESSERA_ATTRIBUTE(NoSharing)

// A far way lands two tiles off, as on wide stairs.
enum class FloorWay : std::uint8_t { down, north, east, south, west, far_south, far_east };
TESSERA_ENUM(FloorWay, down, north, east, south, west, far_south, far_east)

// Entering the tile leads down, or up and one tile in each of these ways.
struct FloorChange {
  static constexpr Traits traits{.indexed = true};
  std::vector<FloorWay> ways;
};
TESSERA_ATTRIBUTE(FloorChange, ways)

// Entering the tile leads to the destination, if it has one.
struct Teleport {
  static constexpr Traits traits{.indexed = true};
  std::optional<Position> destination;
};
TESSERA_ATTRIBUTE(Teleport, destination)

// Using it leads up.
struct Ladder {};
TESSERA_ATTRIBUTE(Ladder)

// Using it leads straight down.
struct Grate {};
TESSERA_ATTRIBUTE(Grate)

}  // namespace tessera

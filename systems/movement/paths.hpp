// Finding a way on one floor.
#pragma once

#include <functional>

#include "server/world/world.hpp"
#include "systems/movement/direction.hpp"

namespace tessera {

// A search looks this many tiles out from the walker, which bounds its cost.
inline constexpr int path_range = 12;

// Any tile within that distance of a position.
struct PathGoal {
  Position position;
  int distance = 1;
  bool needs_line = false;
};

// What a tile costs beyond the step onto it; nothing if it is closed.
using Toll = std::function<std::optional<int>(const Tile&)>;

std::optional<std::vector<Direction>> find_path(const World& world, Position start, const PathGoal& goal,
                                                const Toll& toll);

// The cheapest steps for that walker: 10 for a straight one, 25 for a diagonal.
// They avoid stairs, holes and teleports.
std::optional<std::vector<Direction>> find_path_for(const World& world, Entity walker, const PathGoal& goal);
// To a tile at or next to `goal`.
std::optional<std::vector<Direction>> find_path_next_to(const World& world, Entity walker, Position goal);

}  // namespace tessera

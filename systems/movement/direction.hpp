// The eight ways to step.
#pragma once

#include <array>

#include "server/reflect/type.hpp"

namespace tessera {

enum class Direction : std::uint8_t {
  north,
  east,
  south,
  west,
  north_east,
  south_east,
  south_west,
  north_west
};
TESSERA_ENUM(Direction, north, east, south, west, north_east, south_east, south_west, north_west)

// The straight ones first.
inline constexpr std::array directions = codec::values_of(codec::Enumerators<Direction>{});

constexpr Position offset(Direction direction) {
  constexpr std::array<Position, 8> offsets{
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  return offsets.at(static_cast<std::size_t>(direction));
}

constexpr bool is_diagonal(Direction direction) { return direction >= Direction::north_east; }

// The way one faces after such a step: east or west after a diagonal.
constexpr Direction facing_after(Direction direction) {
  if (!is_diagonal(direction)) return direction;
  return offset(direction).x > 0 ? Direction::east : Direction::west;
}

// The way to face from one tile to another.
constexpr Direction facing_towards(Position from, Position to) {
  const Position by = to - from;
  if (std::max(by.x, -by.x) >= std::max(by.y, -by.y) && by.x != 0)
    return by.x > 0 ? Direction::east : Direction::west;
  return by.y < 0 ? Direction::north : Direction::south;
}

}  // namespace tessera

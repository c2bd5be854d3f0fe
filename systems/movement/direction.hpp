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

}  // namespace tessera

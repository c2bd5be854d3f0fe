// A point of the map. x grows east, y south, z downwards.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <compare>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace tessera {

struct Position {
  int x = 0;
  int y = 0;
  int z = 0;

  static constexpr int xy_max = 65534;
  static constexpr int z_max = 15;

  // Whether a tile could be here. Any other position may be asked about, and is empty.
  constexpr bool is_valid() const {
    return x >= 0 && x <= xy_max && y >= 0 && y <= xy_max && z >= 0 && z <= z_max;
  }

  constexpr Position operator+(Position by) const { return {x + by.x, y + by.y, z + by.z}; }
  constexpr Position operator-(Position by) const { return {x - by.x, y - by.y, z - by.z}; }
  auto operator<=>(const Position&) const = default;
};

// In steps, diagonal ones included. Floors do not count.
inline int distance(Position a, Position b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

// From "x,y,z", if that is a valid position.
std::optional<Position> parse_position(std::string_view text);

}  // namespace tessera

template <>
struct fmt::formatter<tessera::Position> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static auto format(tessera::Position at, format_context& context) {
    // Not format_to: clang 16 cannot link that against a libfmt 9 that g++ built.
    const std::string text = fmt::format("{},{},{}", at.x, at.y, at.z);
    return std::copy(text.begin(), text.end(), context.out());
  }
};

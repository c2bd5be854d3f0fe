// Borders between grounds, and walls that join their neighbours: what a tile gets for what is around it.
#pragma once

#include <array>

#include "server/world/view.hpp"

namespace tessera {

// On a ground. Its borders lie on the neighbouring tiles whose ground has a lower rank. Each list is empty or
// has four prefabs of layer 1, named for where this ground lies as seen from their tile.
struct Borders {
  static constexpr Traits traits{.saved = false};
  int rank = 0;
  std::vector<PrefabId> sides;    // north, east, south, west
  std::vector<PrefabId> corners;  // only diagonally: north-east, south-east, south-west, north-west
  std::vector<PrefabId> bends;    // on two sides, in the order of the corners

  bool operator==(const Borders&) const = default;
};
TESSERA_ATTRIBUTE(Borders, rank, sides, corners, bends)

// On a wall, window or door: what a dressed map has in its place, by which of the tiles to its west and north
// hold a thing with `joins`. Without that variant it stays as it is.
struct Joins {
  static constexpr Traits traits{.saved = false};
  PrefabId west;
  PrefabId north;
  PrefabId both;
  PrefabId alone;
};
TESSERA_ATTRIBUTE(Joins, west, north, both, alone)

// On a piece or another group: its parts are given borders and joined as the pack loads.
struct Dress {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(Dress)

// Clockwise from the north.
inline constexpr std::array<Position, 8> neighbour_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
// Of the grounds at those offsets; null for none.
using Neighbourhood = std::array<const Borders*, neighbour_offsets.size()>;

// A classic client shows ten things of a tile, and needs the rest for the ground and what stands on it.
inline constexpr std::size_t borders_max = 5;

// The lowest rank first. Past the limit, the corners of the lowest ranks are left out.
std::vector<PrefabId> borders_for(const Borders& ground, const Neighbourhood& around);

struct Joined {
  bool west = false;
  bool north = false;
};

// Nothing, if it stays as it is.
PrefabId variant_for(const Joins& joins, Joined joined);

// What is wrong with its `borders` and `joins`, each as a sentence.
std::vector<std::string> dressing_faults(const View& thing, const Prefabs& prefabs);

}  // namespace tessera

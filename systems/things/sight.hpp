// Who sees what. Walls and roofs hide nothing, as far as the server is concerned.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

inline constexpr int surface_floor = 7;

// Whether a tile is within the 18 x 14 window around a viewer, on a floor that can be seen from there.
constexpr bool can_see(Position viewer, Position target) {
  const int shift = viewer.z - target.z;
  const bool floor_is_seen =
      viewer.z <= surface_floor ? target.z <= surface_floor : shift >= -2 && shift <= 2;
  const int dx = target.x - shift - viewer.x;
  const int dy = target.y - shift - viewer.y;
  return floor_is_seen && dx >= -8 && dx <= 9 && dy >= -6 && dy <= 7;
}

// The watchers who see a tile, or `also`, which must be adjacent to it.
std::vector<WatcherAt> viewers_of(const World& world, Position tile, std::optional<Position> also = {});

// False for an invisible monster or NPC, unless the viewer sees the invisible.
bool can_perceive(const View& viewer, const View& thing);

}  // namespace tessera

// What a map says about a tile as a whole. A zone is a thing on the tile, in layers::zone, that no
// client is shown. So `world.at(position).has<ProtectionZone>()` asks, and commands can change it.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct ProtectionZone {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(ProtectionZone)

struct NoPvpZone {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(NoPvpZone)

struct PvpZone {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(PvpZone)

struct NoLogoutZone {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(NoLogoutZone)

struct HouseZone {
  static constexpr Traits traits{.indexed = true};
  std::uint32_t house = 0;
};
TESSERA_ATTRIBUTE(HouseZone, house)

// On a door: its number within its house.
struct HouseDoor {
  int id = 0;
};
TESSERA_ATTRIBUTE(HouseDoor, id)

}  // namespace tessera

// The map's things name one another by handle. A thing has another handle once it is made anew by a reset,
// or is loaded away from its tile, so these say what each of those handles stands for.
#pragma once

#include "server/world/prefabs.hpp"

namespace tessera {

// On a thing of the map that another names. It is the same at each boot.
struct MapKey {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string key;
};
TESSERA_ATTRIBUTE(MapKey, key)

struct MapLink {
  Entity to;
  std::string key;
};
TESSERA_STRUCT(MapLink, to, key)

// On a thing of the map that names others.
struct MapLinks {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::vector<MapLink> all;
};
TESSERA_ATTRIBUTE(MapLinks, all)

}  // namespace tessera

// The settings of the art that browsers are sent.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct ArtSettings {
  static constexpr Traits traits{.sealed = true};
  std::string folder;                     // with a Tibia.dat and a Tibia.spr for the pack's client ids
  std::string version;                    // of those files, unless their folder is named for it
  Ranged<1, 16384> cache_megabytes = 64;  // of compressed pages
};
TESSERA_SETTINGS(ArtSettings, folder, version, cache_megabytes)

}  // namespace tessera

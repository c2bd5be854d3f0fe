// How conditions change a creature's looks. Both are kept up to date.
#pragma once

#include "systems/creatures/creature.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

// Shown in place of its Outfit.
struct Disguise {
  static constexpr Traits traits{.sealed = true};
  Outfit outfit;
};
TESSERA_ATTRIBUTE(Disguise, outfit)

// It counts if it is brighter than its other lights.
struct Glow {
  static constexpr Traits traits{.sealed = true};
  Light light;
};
TESSERA_ATTRIBUTE(Glow, light)

}  // namespace tessera

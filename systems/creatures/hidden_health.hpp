// Creatures whose health bar is empty.
#pragma once

#include "systems/creatures/creature.hpp"

namespace tessera {

// Clients are told that it has 0 percent of its health.
struct HiddenHealth {};
TESSERA_ATTRIBUTE(HiddenHealth)

inline int shown_health(const View& creature) {
  return creature.has<HiddenHealth>() ? 0 : creature.get_or<Health>().percent();
}

}  // namespace tessera

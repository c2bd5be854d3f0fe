// Spells that the stock checks leave alone.
#pragma once

#include "systems/magic/spells.hpp"

namespace tessera {

// Whoever claims this spell's Cast sees to its checks, its costs and its cooldowns.
struct OwnCasting {};
TESSERA_ATTRIBUTE(OwnCasting)

inline bool has_own_rules(const World& world, const Cast& cast) {
  return View({}, cast.spell, world.prefabs()).has<OwnCasting>();
}

}  // namespace tessera

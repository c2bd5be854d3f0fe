// Whom a creature can go after.
#pragma once

#include "systems/combat/targeting.hpp"

namespace tessera {

struct MonstersSettings {
  using Tiles = Ranged<1, 1000>;
  Ranged<1, 16> sight = 9;
  Tiles roam = 15;   // from its home; beyond this it walks back
  Tiles leash = 50;  // and beyond these two it vanishes
  Ranged<0, 15> leash_floors = 2;
  Ranged<0, 100> spawn_block = 11;  // a player this near keeps a spawn from refilling
  Ranged<0, 10'000> field_toll = 180;
};
TESSERA_SETTINGS(MonstersSettings, sight, roam, leash, leash_floors, spawn_block, field_toll)

// It is on the same floor, in view, and not hidden from the pursuer.
bool can_pursue(const View& pursuer, const View& creature, const MonstersSettings& rules);

// Its Quarry, if it attacks that.
inline View victim_of(const World& world, const View& creature) {
  const auto* quarry = creature.get<Quarry>();
  return quarry != nullptr && quarry->is_attacked ? world[quarry->creature] : View();
}

}  // namespace tessera

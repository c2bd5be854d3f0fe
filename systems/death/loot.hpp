// What a creature leaves.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// Without one, it leaves nothing.
struct Corpse {
  PrefabId prefab;
};
TESSERA_ATTRIBUTE(Corpse, prefab)

inline constexpr int loot_certain = 100'000;

struct LootEntry {
  Blueprint what;
  Ranged<0, loot_certain> chance = loot_certain;  // in 100,000
  Ranged<1, 10'000> count_max = 1;                // of a stackable item
  std::vector<LootEntry> contents;                // of a container
};
TESSERA_STRUCT(LootEntry, what, chance, count_max, contents)

struct Loot {
  std::vector<LootEntry> all;
};
TESSERA_ATTRIBUTE(Loot, all)

// Fills the corpse of the target, which is not gone yet. The actor did the most damage.
struct DropLoot {
  Entity actor;
  Entity target;
  Entity corpse;
};
TESSERA_REQUEST(DropLoot, actor, target, corpse)

}  // namespace tessera

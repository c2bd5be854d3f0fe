// Creatures that serve another.
#pragma once

#include "systems/combat/targeting.hpp"

namespace tessera {

// Players can get one for that much mana.
struct Tameable {
  Ranged<0, 1'000'000> mana = 0;
  bool by_summoning = true;
  bool by_convincing = true;
};
TESSERA_ATTRIBUTE(Tameable, mana, by_summoning, by_convincing)

// Those whose Master it is, kept up to date.
struct Minions {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<Entity> all;
};
TESSERA_ATTRIBUTE(Minions, all)

// Makes the actor the target's Master.
struct Enlist {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Enlist, actor, target)

// Makes one beside the actor.
struct Summon {
  Entity actor;
  PrefabId what;
};
TESSERA_REQUEST(Summon, actor, what)

}  // namespace tessera

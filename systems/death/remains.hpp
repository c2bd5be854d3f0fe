// The corpse, and what is in it.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/death/death.hpp"
#include "systems/death/loot.hpp"

namespace tessera {

// Nothing, for a summon and for what has no Corpse.
Entity leave_corpse(Transaction& transaction, const Die& death);

// Tells the actor of a DropLoot, and its party, what came of it.
struct TellLoot {
  Entity actor;
  Entity target;
  Entity corpse;
  std::string refusal;
};
TESSERA_REQUEST(TellLoot, actor, target, corpse, refusal)

}  // namespace tessera

// The corpse, and what is in it.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/death/death.hpp"
#include "systems/death/loot.hpp"

namespace tessera {

// Nothing, for a summon and for what has no Corpse.
Entity leave_corpse(Transaction& transaction, const Die& death);

// Runs the request, and tells its actor, and its party, what came of it.
void drop_loot(Transaction& transaction, const DropLoot& drop);

}  // namespace tessera

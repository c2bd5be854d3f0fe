// The corpse.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/death/death.hpp"
#include "systems/death/loot.hpp"

namespace tessera {

// Nothing, for a summon and for what has no Corpse.
Entity leave_corpse(Transaction& transaction, const Die& death);

}  // namespace tessera

// A client's offer to trade, whatever protocol it speaks.
#pragma once

#include "server/engine/commands.hpp"

namespace tessera::net {

// The player walks up to the item, and then offers it.
Emit offer_when_near(Entity player, Entity item, Entity partner);

}  // namespace tessera::net

// Weapons and ammunition whose blows a script deals.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// Its strikes are timed, aimed and paid for as any are. In place of their damage and effects comes LandBlow.
struct OwnBlows {};
TESSERA_ATTRIBUTE(OwnBlows)

struct LandBlow {
  Entity actor;
  Entity target;  // what has OwnBlows
  Entity on;      // nothing, for a miss
  Position at;
};
TESSERA_REQUEST(LandBlow, actor, target, on, at)

}  // namespace tessera

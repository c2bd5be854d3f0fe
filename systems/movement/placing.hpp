// Finding room for a creature that appears.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// Moves a creature to the wanted tile, or else to a random free neighbour: one in the protection zone, if
// the tile is. Each is asked for with an Arrive, which rules can refuse. So is this, if all are.
struct Appear {
  Entity creature;
  Position wanted;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Appear, creature, wanted)

}  // namespace tessera

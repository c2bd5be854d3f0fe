// Putting one tile back to what the pack's map has there. Creatures stay.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

bool differs_from_map(const World& world, Position position);

// What is made anew has FromMap while the effects of its Spawned run.
struct ResetTile {
  Position position;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ResetTile, position)

}  // namespace tessera

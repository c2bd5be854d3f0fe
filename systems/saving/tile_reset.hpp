// Putting one tile back to what the pack's map has there. Creatures stay.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

bool differs_from_map(const World& world, Position position);

// On a parked entity: the editor has changed that tile since the map was loaded, so a reset leaves it.
struct EditedTile {
  static constexpr Traits traits{.findable = true, .sealed = true};
  Position at;
};
TESSERA_ATTRIBUTE(EditedTile, at)

// What is made anew has FromMap while the effects of its Spawned run.
struct ResetTile {
  Position position;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ResetTile, position)

}  // namespace tessera

// For the editor, when it has changed what the map says of houses.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/maps/places.hpp"

namespace tessera {

// Works out the world's Houses and HousePlans again, from its zones and entries as they are now.
struct ReplanHouses {
  static constexpr Traits traits{.sealed = true};
  Houses listed;  // those that no entry on the map states

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ReplanHouses, listed)

}  // namespace tessera

// A character's depot is a container in a slot that no client is shown. It weighs on nobody.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

inline constexpr std::uint8_t depot_slot = 100;

// Moves an item into a character's depot, online or not, and past its limit: for what must not be lost.
struct Deposit {
  Entity character;
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Deposit, character, target)

}  // namespace tessera

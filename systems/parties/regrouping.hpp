// For scripts: changing a party with no questions asked. Its members are told as usual.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// A leader that is in no party founds one.
struct AddToParty {
  Entity leader;
  Entity target;
  bool is_invitation = false;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(AddToParty, leader, target, is_invitation)

struct RemoveFromParty {
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(RemoveFromParty, target)

struct EndParty {
  Entity leader;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(EndParty, leader)

}  // namespace tessera

// Handing a creature an item that exists already.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// Finds room for it in the receiver's slots or containers, as Give does: all of it or none.
struct Receive {
  Entity receiver;
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Receive, receiver, target)

}  // namespace tessera

// Copying a thing with its contents and its parts.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// Where they name one another, the copies name one another. Timers and a `unique` of its own are not copied.
struct Copy {
  Entity target;
  Place to;
  Entity as;  // as of a Spawn

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Copy, target, to, as)

}  // namespace tessera

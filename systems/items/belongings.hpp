// What a creature carries: finding it, adding to it, and using it up.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// What is in its slots, in their order, and then what is in those, breadth first. Not its depot.
std::vector<Entity> carried_by(const World& world, Entity creature);

// Makes an item, and finds room for it in the receiver's slots or containers. With none, it is refused,
// for the reason that the last likely place gave.
struct Give {
  Entity receiver;
  Blueprint what;
  bool may_drop = false;  // what does not fit lands at the receiver's feet

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Give, receiver, what, may_drop)

// Finds room for an existing item in the receiver's containers, all of it or none.
struct Stow {
  Entity receiver;
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Stow, receiver, target)

// Destroys an item, or that many of a pile. It is refused if there are fewer.
struct Consume {
  Entity target;
  int count = 1;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Consume, target, count)

}  // namespace tessera

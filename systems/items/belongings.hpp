// What a creature carries: finding it, adding to it, and using it up.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// What is in its slots, in their order, and then what is in those, breadth first. Not its depot.
std::vector<Entity> carried_by(const World& world, Entity creature);

// Makes an item, and finds room for it in the receiver's slots or containers. With none, it is refused.
struct Give {
  Entity receiver;
  Blueprint what;
  bool may_drop = false;  // what does not fit lands at the receiver's feet

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Give, receiver, may_drop)

// Destroys an item, or that many of a pile. It is refused if there are fewer.
struct Consume {
  Entity target;
  int count = 1;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Consume, target, count)

}  // namespace tessera

// Taking a householder's things out of where they lie, also out of furniture that stays.
#pragma once

#include <functional>

#include "server/engine/transaction.hpp"

namespace tessera {

class Hauler {
 public:
  // `carry` gives the commands that take one item, with all it holds, to where it is to go.
  Hauler(Transaction& transaction, int items_max, std::function<Commands(Entity)> carry)
      : transaction_(transaction), room_(items_max), carry_(std::move(carry)) {}

  // Both return false if there was more than it has room for.
  bool take(Entity thing);
  bool take_contents(Entity holder);

  bool has_taken() const { return has_taken_; }

 private:
  Transaction& transaction_;
  int room_;
  std::function<Commands(Entity)> carry_;
  bool has_taken_ = false;
};

// As handles, which outlast commands.
std::vector<Entity> things_on(const Tile& tile);

}  // namespace tessera

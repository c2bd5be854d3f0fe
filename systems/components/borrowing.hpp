// A classic client stacks an item by the layer of its look. So what borrows its look takes that layer too,
// and is not shown in a look of another.
#pragma once

#include "server/world/view.hpp"
#include "systems/components/looks.hpp"

namespace tessera {

// What it is shown as for lack of a look of its own. That prefab may borrow in turn, this many times.
std::optional<Looks> borrowed_looks(const View& thing);
inline constexpr int borrowings_max = 8;

bool have_same_layer(const View& one, const View& other);

class Borrowing {
 public:
  explicit Borrowing(const Prefabs& prefabs) : prefabs_(prefabs) { learn_prefabs(); }

  // After the prefabs have changed.
  void learn_prefabs();

  // The prefab whose item it is shown as. Nothing, for a creature and for what has a look of its own.
  View lender_of(const View& thing) const;

  // For the loaders. Gives it, its contents and its parts the layers of their looks, unless they state one,
  // and says what cannot be shown.
  std::vector<std::string> fit(Blueprint& thing) const;
  std::optional<std::string> misfit(const View& thing) const;

 private:
  View model_of(Looks looks) const;

  const Prefabs& prefabs_;
  std::vector<PrefabId> by_number_;
};

}  // namespace tessera

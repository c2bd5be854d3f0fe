// A container with rules of its own: what it starts with, what it takes, and what becomes of its contents.
#pragma once

#include "systems/components/lots.hpp"

namespace tessera {

struct Inventory {
  Ranged<0, 65535> capacity = 8;
  std::vector<Lot> starts_with;
  std::vector<PrefabId> accepts;                       // with neither of these two, anything
  std::vector<std::string> accepts_with;               // names of attributes
  std::optional<Ranged<0, 2'000'000'000>> weight_max;  // in hundredths of an ounce
  bool spills = false;
};
TESSERA_ATTRIBUTE(Inventory, capacity, starts_with, accepts, accepts_with, weight_max, spills)

// It has had what it starts with, and never gets that again. Copies carry this.
struct InventoryDrawn {};
TESSERA_ATTRIBUTE(InventoryDrawn)

}  // namespace tessera

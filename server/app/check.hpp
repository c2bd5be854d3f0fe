// What others add to `tessera check`. What --tile prints is for a system to say: the core knows no item ids.
#pragma once

#include <functional>

#include "server/world/view.hpp"

namespace tessera {

// A pack loader may put one among the pack's services. It adds its keys to the report on a tile.
struct TileReporter {
  std::function<void(const Tile& tile, Value& report)> add_keys;
};

struct Pack;

// Likewise, checks of files that a server never reads. They run if the pack has no error, and add faults.
struct FurtherChecks {
  std::vector<std::function<void(Pack& pack)>> all;
  std::vector<std::function<void(Pack& pack)>> despite_errors;
};

}  // namespace tessera

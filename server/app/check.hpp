// What `tessera check --tile` prints is for a system to say, since the core knows no item ids.
#pragma once

#include <functional>

#include "server/world/view.hpp"

namespace tessera {

// A pack loader may put one among the pack's services. It adds its keys to the report on a tile.
struct TileReporter {
  std::function<void(const Tile& tile, Value& report)> add_keys;
};

}  // namespace tessera

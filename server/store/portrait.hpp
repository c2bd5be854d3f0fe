// The store's slow twin: all that a restart must bring back, worked out from the world alone.
#pragma once

#include <map>

#include "server/engine/timers.hpp"
#include "server/world/world.hpp"

namespace tessera {

// Text for each Shelf in memory by its key, and under "" for the rest. It holds no handle, so equal worlds
// of different runs give equal portraits.
using Portrait = std::map<std::string, std::string>;

Portrait portray(const World& world, const Timers& timers, Time now);

}  // namespace tessera

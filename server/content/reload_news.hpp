// A reload takes up prefabs and scripts. This is how a pack loader hands over anything else.
#pragma once

#include "server/reflect/box.hpp"

namespace tessera {

// Among a pack's services. If the reload succeeds, they are dispatched before Reloaded.
struct ReloadNews {
  std::vector<Event> all;
};

}  // namespace tessera

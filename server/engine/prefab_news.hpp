// For what keeps a picture of the world.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Comes just before a Reloaded that has changed any.
struct PrefabsChanged {
  static constexpr Traits traits{.sealed = true};
  std::vector<PrefabId> all;  // new, gone or different, by rising id
};
TESSERA_EVENT(PrefabsChanged, all)

}  // namespace tessera

// Where the prefabs were written, for loaders that find fault with one later.
#pragma once

#include <map>

#include "server/base/faults.hpp"
#include "server/world/prefabs.hpp"

namespace tessera {

// In Pack::services, once prefabs/ is read. It lacks those that a loader has defined itself.
struct PrefabSources {
  // Of the last layer that states it.
  struct Source {
    std::string file;
    int line = 0;
    std::vector<std::string> keys;
  };

  std::map<PrefabId, Source> all;
};

}  // namespace tessera

// What the loader of YAML maps leaves in Pack::services for the checks that need the whole world.
#pragma once

#include "server/world/prefabs.hpp"

namespace tessera {

struct YamlMaps {
  struct Source {
    std::string file;
    int line = 0;
  };

  // One of a legend or of a `place` list.
  struct Thing {
    Blueprint blueprint;
    Source source;
  };

  bool is_present = false;
  std::vector<Position> tiles;  // in any order, and with repeats
  std::vector<Thing> things;
};

}  // namespace tessera

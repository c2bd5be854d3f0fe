// The `change` entries that turn a tile, as a pack lays it, into what is wanted.
#pragma once

#include "systems/editor/saving/sketch.hpp"

namespace tessera::editor {

// Without their `at`. An OTBM map merges a tile's zones, and gives some items attributes of its own accord,
// so those do not count there.
std::vector<Value> corrections(const Sketches& laid, const Sketches& wanted, const Prefabs& prefabs,
                               bool is_otbm);

}  // namespace tessera::editor

// The slow twins of the world's caches, and a dump to compare worlds by. Both walk everything.
#pragma once

#include <string>
#include <vector>

#include "server/world/world.hpp"

namespace tessera {

// A sentence for each cache that differs from its recomputation, and each entity not in exactly one place.
std::vector<std::string> verify(const World& world);

// All that a rule could find out, as text: equal worlds give equal dumps.
std::string dump(const World& world);

}  // namespace tessera

// The files that one layer gives to a pack.
#pragma once

#include "server/content/layers.hpp"

namespace tessera {

// At any depth under that subfolder, sorted, but for what the layer does without.
std::vector<Path> files_of(const PackLayer& layer, std::string_view subfolder,
                           std::initializer_list<std::string_view> extensions);

}  // namespace tessera

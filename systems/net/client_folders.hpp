// The folders under `clients.folder`, each named for the versions that it serves.
#pragma once

#include "server/content/pack.hpp"

namespace tessera::net {

// In the order of their names.
std::vector<Path> client_folders(const Pack& pack, Faults& faults);

inline bool has_sprites(const Path& folder) { return find_path(folder, "Tibia.spr").has_value(); }

}  // namespace tessera::net

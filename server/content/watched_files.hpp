// Loaders of other formats name their files, so that `serve --watch` reloads when one of them changes.
#pragma once

#include "server/base/files.hpp"

namespace tessera {

// `list` gets the folder of each pack, on any thread.
bool register_watched_files(std::vector<Path> (*list)(const Path& folder));

}  // namespace tessera

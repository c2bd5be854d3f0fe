// Recognising a TFS data/ folder.
#pragma once

#include "server/base/files.hpp"

namespace tessera::tfs {

// The folder itself or its data/, since people also name the server's own folder.
std::optional<Path> find_data_folder(const Path& folder);

}  // namespace tessera::tfs

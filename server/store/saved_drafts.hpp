// The prefabs that a store has drafts of. Its things may need them, so they are read before the pack.
#pragma once

#include "server/base/files.hpp"
#include "server/content/drafts.hpp"

namespace tessera::store {

// None, if it cannot be read: opening it to serve will say why.
std::vector<PrefabDraft> saved_drafts(const Path& file);

}  // namespace tessera::store

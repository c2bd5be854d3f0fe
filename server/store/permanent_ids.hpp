// A service: the ids by which the journal and the audit know entities.
#pragma once

#include <functional>

#include "server/world/handles.hpp"

namespace tessera {

struct PermanentIds {
  // 0 for one that the store has never had, and in a world with no store.
  std::function<std::int64_t(Entity)> of = [](Entity) { return 0; };
};

}  // namespace tessera

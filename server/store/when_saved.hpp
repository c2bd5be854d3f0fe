// For what must not happen, or be told, while a crash could still take back what led to it.
#pragma once

#include "server/world/keeping.hpp"

namespace tessera {

// Emit this to have `then` dispatched once all that has been committed so far is on the disk. That takes
// up to store.interval and the disk's time. If the server stops first, `then` is dropped.
struct WhenSaved {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Event then;
};
TESSERA_EVENT(WhenSaved, then)

}  // namespace tessera

// The world's heartbeat. What concerns one entity should use a timer: nothing scans all entities on a tick.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Tick {
  static constexpr Traits traits{.fleeting = true};
};
TESSERA_EVENT(Tick)

}  // namespace tessera

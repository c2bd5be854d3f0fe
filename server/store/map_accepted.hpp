// Lets the store forget what was taken from a tile that the map has since lost on purpose.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Send this, and what the map no longer has there will not count as taken should the map get it back.
struct MapAccepted {
  static constexpr Traits traits{.audited = true, .sealed = true};
  Position at;
};
TESSERA_EVENT(MapAccepted, at)

}  // namespace tessera

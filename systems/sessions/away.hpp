// Characters that belong to another world.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// On a character that is being moved to another world, and then on what keeps its Shelf here. Nothing can
// reach it by name, and it cannot log in.
struct Away {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(Away)

}  // namespace tessera

// Water, lava, swamp and dustbins.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// An item that lands on its tile is destroyed, with all that it holds.
struct Trash {
  static constexpr Traits traits{.indexed = true};
  std::uint8_t effect = 0;  // shown then
};
TESSERA_ATTRIBUTE(Trash, effect)

}  // namespace tessera

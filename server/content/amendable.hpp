// Lets a system offer a prefab that packs can change in part.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// On a prefab that a loader has defined: any pack may state it again, and so amends it.
struct Amendable {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(Amendable)

}  // namespace tessera

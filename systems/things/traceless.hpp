// Tells taking a thing out of the world from breaking it.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Set just before a Destroy, so that it leaves no debris and spills nothing.
struct Traceless {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(Traceless)

}  // namespace tessera

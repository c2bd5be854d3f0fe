// The last chance for the contents of a thing that is destroyed.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// It is about to be destroyed with all that it holds, and an effect may move out what is to outlast it.
// This is not asked of the things inside, and a refusal does not save it.
struct Vacate {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_REQUEST(Vacate, target)

}  // namespace tessera

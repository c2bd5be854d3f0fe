// Furniture that can be turned.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Rotatable {
  PrefabId into;  // its next facing
};
TESSERA_ATTRIBUTE(Rotatable, into)

}  // namespace tessera

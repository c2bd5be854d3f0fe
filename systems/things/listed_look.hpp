// Looking at a creature by its row in a client's list.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// The stock rule asks for a Look.
struct LookAtListed {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(LookAtListed, actor, target)

}  // namespace tessera

// What other rules can do about flood control.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Gives back the allowance that the actor's last line used.
struct ForgiveLine {
  Entity actor;
};
TESSERA_REQUEST(ForgiveLine, actor)

}  // namespace tessera

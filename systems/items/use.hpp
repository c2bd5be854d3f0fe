// Using a thing. A rule claims it with `system.on<Use, ItsAttribute>`.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Use {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Use, actor, target)

}  // namespace tessera

// Dragging a creature.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Push {
  Entity actor;
  Entity target;
  Position to;
};
TESSERA_REQUEST(Push, actor, target, to)

struct Unpushable {};
TESSERA_ATTRIBUTE(Unpushable)

}  // namespace tessera

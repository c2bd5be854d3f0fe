// A creature or an item has come onto a tile, or left it, in any way: by a step, a login, being made or
// destroyed. There is one event for each thing that lies there, so rules subscribe by that thing.
// Movable things hear only of creatures, or shifting a heap would cost the square of its size.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct SteppedOn {
  Entity actor;
  Entity target;
  Position position;
};
TESSERA_EVENT(SteppedOn, actor, target, position)

// The actor may no longer exist.
struct SteppedOff {
  Entity actor;
  Entity target;
  Position position;
};
TESSERA_EVENT(SteppedOff, actor, target, position)

}  // namespace tessera

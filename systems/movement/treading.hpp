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
  std::optional<Position> from;  // the tile that it was on, if any
};
TESSERA_EVENT(SteppedOn, actor, target, position, from)

// The actor may no longer exist.
struct SteppedOff {
  Entity actor;
  Entity target;
  Position position;
  std::optional<Position> to;  // the tile that it has come to, if any
};
TESSERA_EVENT(SteppedOff, actor, target, position, to)

}  // namespace tessera

// Walking: steps taken one at a time, each in its turn.
#pragma once

#include "server/reflect/box.hpp"
#include "systems/movement/direction.hpp"

namespace tessera {

// Replaces any walk under way. A single step by a key is a walk too.
struct Walk {
  Entity actor;
  std::vector<Direction> steps;
  Event then;  // dispatched after the last step, if it gets that far
};
TESSERA_REQUEST(Walk, actor, steps, then)

struct StopWalking {
  Entity actor;
};
TESSERA_REQUEST(StopWalking, actor)

// Sent when steps that were asked for will not be taken.
struct WalkCancelled {
  Entity target;
};
TESSERA_EVENT(WalkCancelled, target)

}  // namespace tessera

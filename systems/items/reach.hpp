// Being near enough to handle a thing.
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/world.hpp"

namespace tessera {

// Allows what is adjacent or carried.
Verdict check_reach(const World& world, Entity actor, Entity thing);

// Walks the actor up to the target, if need be, and then dispatches `then`.
struct Approach {
  Entity actor;
  Entity target;
  Event then;
};
TESSERA_REQUEST(Approach, actor, target)

}  // namespace tessera

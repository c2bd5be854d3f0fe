// Being near enough to handle a thing.
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/world.hpp"

namespace tessera {

// Allows what is adjacent or carried, and beside a locker what is in the actor's depot.
// Never what another creature has.
Verdict check_reach(const World& world, Entity actor, Entity thing);
Verdict check_reach(const World& world, Entity actor, Position tile);

// All who might have that place within reach.
std::vector<WatcherAt> players_beside(const World& world, const Place& place);

// Walks the actor up to the target, if need be, and then dispatches `then`.
struct Approach {
  Entity actor;
  Entity target;
  Event then;
};
TESSERA_REQUEST(Approach, actor, target, then)

}  // namespace tessera

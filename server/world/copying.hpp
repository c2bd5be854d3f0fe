// From a live entity back to a blueprint.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// With its contents and the parts that are in place, and without sealed attributes. Handles of those things
// become labels, so each spawn gets its own; other handles are kept. Blank, if the entity is gone.
Blueprint blueprint_of(const World& world, Entity entity);

}  // namespace tessera

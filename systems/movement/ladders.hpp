// Going up through an opening.
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/world.hpp"

namespace tessera {

// Takes a thing to the floor above `foot`: south of the opening if one can stand there, or else beside it.
Commands lift(const World& world, Entity thing, Position foot);

}  // namespace tessera

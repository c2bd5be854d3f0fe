// Leaving for another world.
#pragma once

#include "server/reflect/type.hpp"
#include "server/world/handles.hpp"

namespace tessera {

// Asked of an offline character that the operator moves to another world. A refusal's reason is for the
// operator. It has only the stage `before`.
struct LeaveWorld {
  Entity target;
  std::string world;  // the new one's name
};
TESSERA_REQUEST(LeaveWorld, target, world)

}  // namespace tessera

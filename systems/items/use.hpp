// Using a thing. A rule claims it with `system.on<Use, ItsAttribute>`.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Use {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Use, actor, target)

// Using a tool on something. The target is the tool, so rules subscribe by its attributes.
struct UseWith {
  Entity actor;
  Entity target;
  Entity on;  // an item or a creature
};
TESSERA_REQUEST(UseWith, actor, target, on)

// Clients ask what to use it on.
struct Tool {
  bool is_far = false;  // it reaches along a clear line, and not only what is adjacent
};
TESSERA_ATTRIBUTE(Tool, is_far)

struct Rotate {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Rotate, actor, target)

}  // namespace tessera

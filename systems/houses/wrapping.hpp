// Furniture that is packed up to be carried.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Wrappable {
  PrefabId into;  // a parcel that can be carried
};
TESSERA_ATTRIBUTE(Wrappable, into)

// On such a parcel.
struct Wrapped {
  PrefabId holds;
};
TESSERA_ATTRIBUTE(Wrapped, holds)

// Wraps the target, or unwraps it.
struct Wrap {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Wrap, actor, target)

}  // namespace tessera

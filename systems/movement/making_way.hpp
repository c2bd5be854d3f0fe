// What can be done about an obstacle, as a part of the step against it.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Asked between a Step and its Enter, if something blocks that tile. If the step fails, this is undone.
struct MakeWay {
  Entity actor;
  Position to;
};
TESSERA_REQUEST(MakeWay, actor, to)

}  // namespace tessera

// Asking the way.
#pragma once

#include "server/reflect/type.hpp"
#include "systems/movement/direction.hpp"

namespace tessera {

// Only asked, of a creature with a Brain: the first step of its cheapest way to within that distance of a
// tile. It is refused if there is none within 12 tiles. No search is made if a `before` effect has given the
// step.
struct FindWay {
  Entity actor;
  Position to;
  Ranged<0, 100> distance = 1;
  bool needs_line = false;
  std::optional<Direction> step;  // none, if it is there already
};
TESSERA_REQUEST(FindWay, actor, to, distance, needs_line, step)

}  // namespace tessera

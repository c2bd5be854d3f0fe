// What a map says of itself for `tessera reach`. Neither changes anything in play.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Nobody is meant to get to this thing, or to stand on its tile.
struct Scenery {};
TESSERA_ATTRIBUTE(Scenery)

// A script takes those who are at or beside it to `to`. With no `to`, a script makes its tile walkable.
struct ScriptedWay {
  std::optional<Position> to;
};
TESSERA_ATTRIBUTE(ScriptedWay, to)

}  // namespace tessera

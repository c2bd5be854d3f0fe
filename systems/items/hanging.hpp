// Things that hang on walls.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Hangable {};
TESSERA_ATTRIBUTE(Hangable)

enum class WallFace : std::uint8_t { south, east };
TESSERA_ENUM(WallFace, south, east)

// On a wall: it holds one hangable item, which is handled only from that side.
struct Hook {
  WallFace face = WallFace::south;
};
TESSERA_ATTRIBUTE(Hook, face)

}  // namespace tessera

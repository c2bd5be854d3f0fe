// The layers of a tile, in the order that clients draw them. Loose items have none.
#pragma once

#include "server/world/attributes.hpp"

namespace tessera::layers {

inline constexpr Layer ground{0};
inline constexpr Layer border{1};
inline constexpr Layer bottom{2};  // walls, splashes
inline constexpr Layer top{3};     // door frames, arches
inline constexpr Layer creature{4};
inline constexpr Layer zone{9};  // things that nobody sees, which mark the tile itself

}  // namespace tessera::layers

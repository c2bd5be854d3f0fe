// A sheet as one picture: each frame is its grid of cells, and the frames run downwards.
#pragma once

#include "systems/art/art.hpp"

namespace tessera::art {

Result<std::vector<Sprite>> cut_png(const Entry& entry, const PngSheet& source);
Sprite lay_out(const Sheet& sheet);

}  // namespace tessera::art

// Textures that fill a tile and join their neighbours without a seam.
#pragma once

#include <span>

#include "systems/art/sprite.hpp"

namespace tessera::art {

struct Texture {
  const char* name;
  std::size_t colours;  // how many it takes; 0 for one or more
  // The same seed gives the same sprite, on any machine.
  Sprite (*generate)(std::span<const Pixel> colours, std::uint32_t seed);
};

std::span<const Texture> textures();

}  // namespace tessera::art

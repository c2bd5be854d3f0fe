// A second picture says by four colours which part of an outfit each pixel is of.
#pragma once

#include <algorithm>

#include "systems/art/sheet.hpp"

namespace tessera::art {

inline constexpr std::array tint_keys{std::pair(Ink::head, 0xFFFF00U), std::pair(Ink::body, 0xFF0000U),
                                      std::pair(Ink::legs, 0x00FF00U), std::pair(Ink::feet, 0x0000FFU)};

inline bool has_tints(const Sheet& sheet) {
  return std::ranges::any_of(sheet.sprites, [](const Sprite& sprite) {
    return std::ranges::any_of(sprite.pixels, &Pixel::is_tinted);
  });
}

inline Sprite tint_mask(Sprite sprite) {
  for (Pixel& pixel : sprite.pixels) {
    const auto* key = std::ranges::find(tint_keys, pixel.ink, [](const auto& each) { return each.first; });
    pixel = key != tint_keys.end() ? Pixel::of(key->second) : Pixel{};
  }
  return sprite;
}

// A colour near one of the four counts as it, since editors shift colours.
inline void apply_tints(Sprite& sprite, const Sprite& mask) {
  for (std::size_t index = 0; index < std::min(sprite.pixels.size(), mask.pixels.size()); ++index) {
    const Pixel marked = mask.pixels[index];
    if (sprite.pixels[index].is_clear() || marked.is_clear()) continue;
    for (const auto& [ink, rgb] : tint_keys) {
      if ((marked.rgb() & 0x808080U) == (rgb & 0x808080U)) sprite.pixels[index].ink = ink;
    }
  }
}

inline void drop_tints(Sprite& sprite) {
  for (Pixel& pixel : sprite.pixels) {
    if (pixel.is_tinted()) pixel.ink = Ink::plain;
  }
}

}  // namespace tessera::art

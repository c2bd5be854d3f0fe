// Draws pictures as art files spell them, from the palette and the named pictures that all files share.
//
//   a pixel map      rows of palette characters
//   a name           of one under `pictures:`
//   a list           layers, the bottom first
//   a map            `picture` or a texture, then any of `swap`, `mirror`, `turn` and `shift`
#pragma once

#include <map>

#include "server/reflect/reading.hpp"
#include "systems/art/textures.hpp"

namespace tessera::art {

class Studio {
 public:
  explicit Studio(Faults& faults) : faults_(faults) {}

  void add_colour(const Value& entry, const std::string& file);
  void add_picture(const Value& entry, const std::string& file);
  // Reports the faults of every named picture, whether it is used or not.
  void check_pictures();

  // Textures differ by `variant`. Faults are reported for variant 0 alone, so draw that first.
  Sprite draw(const Value& picture, Reading& reading, std::uint32_t variant = 0);
  // Of one palette character.
  std::optional<Pixel> colour(const Value& key, Reading& reading) const;

 private:
  struct Colour {
    Pixel pixel;
    std::string source;
  };

  struct Named {
    Value picture;
    std::string file;
    bool is_being_drawn = false;
    std::map<std::uint32_t, Sprite> variants;
  };

  std::optional<Pixel> find_colour(char key) const;
  Sprite draw_named(const Value& name, Reading& reading, std::uint32_t variant);
  Sprite draw_pixel_map(const Value& map, Reading& reading) const;
  Sprite draw_source(const Value& recipe, Reading& reading, std::uint32_t variant);
  Sprite generate(const Texture& texture, const Value& keys, Reading& reading, std::uint32_t variant) const;
  Sprite swap_colours(const Sprite& sprite, const Value& swaps, Reading& reading) const;
  Sprite alter(Sprite sprite, const Value& recipe, Reading& reading) const;

  Faults& faults_;
  std::map<char, Colour> palette_;
  std::map<std::string, Named> pictures_;  // by name, in lower case
  std::size_t depth_ = 0;
};

}  // namespace tessera::art

// What any thing is called and how it shines, whether it is an item or a creature.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Name {
  std::string text;
  std::string article;  // "a", "an", or none
  std::string plural;   // without one, the name and an s
};
TESSERA_ATTRIBUTE(Name, text, article, plural)

// The longer text of a look.
struct Description {
  std::string text;
};
TESSERA_ATTRIBUTE(Description, text)

struct Light {
  std::uint8_t level = 0;     // its reach in tiles; on the world entity, the daylight, up to 255
  std::uint8_t colour = 215;  // of a 6 x 6 x 6 cube: 36 * red + 6 * green + blue
};
TESSERA_ATTRIBUTE(Light, level, colour)

}  // namespace tessera

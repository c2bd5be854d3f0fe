// Liquids, as clients number and draw them.
#pragma once

#include <array>

#include "systems/items/item.hpp"

namespace tessera::net {

// Classic clients number the liquids as Fluid does, but lack the last two.
inline std::uint8_t fluid_byte(Fluid fluid) {
  return static_cast<std::uint8_t>(fluid == Fluid::lava    ? Fluid::blood
                                   : fluid == Fluid::swamp ? Fluid::slime
                                                           : fluid);
}

// Of a fluid_byte: blue 1, red 2, brown 3, green 4, yellow 5, white 6 and purple 7.
inline std::uint8_t fluid_colour(std::uint8_t kind) {
  constexpr auto colours =
      std::to_array<std::uint8_t>({0, 1, 7, 3, 3, 2, 4, 3, 5, 6, 7, 2, 5, 3, 5, 6, 3, 3});
  return kind < colours.size() ? colours.at(kind) : 0;
}

}  // namespace tessera::net

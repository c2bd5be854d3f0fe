// The headings under which the market lists its wares.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// As classic clients number them.
enum class Aisle : std::uint8_t {
  armours = 1,
  amulets = 2,
  boots = 3,
  containers = 4,
  food = 6,
  helmets = 7,
  legs = 8,
  others = 9,
  potions = 10,
  rings = 11,
  runes = 12,
  shields = 13,
  tools = 14,
  ammunition = 16,
  axes = 17,
  clubs = 18,
  distance_weapons = 19,
  swords = 20,
  wands = 21,
};

Aisle aisle_of(const View& ware);

// "Distance weapons".
std::string_view heading_of(Aisle aisle);

}  // namespace tessera

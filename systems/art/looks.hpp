// What each number that clients are sent looks like. It holds all that drawing needs of the prefabs.
#pragma once

#include "systems/art/art.hpp"
#include "systems/art/stand_ins.hpp"

namespace tessera::art {

// On the minimap.
inline constexpr std::uint32_t stairs_colour = 0xFFFF00;

struct ItemLook {
  enum class Minimap : std::uint8_t { unmarked, own_colour, stairs };

  PrefabId prefab;               // of those that share the number, the first that has art, or else the first
  const Entry* entry = nullptr;  // or null, where the stand-in shows
  StandIn stand_in;
  bool has_height = false;
  Minimap minimap = Minimap::unmarked;

  // With its elevation and its minimap colour.
  Sheet fitted(Sheet sheet) const;
};

struct Looks {
  std::map<int, ItemLook> items;  // by client id
  int last_outfit = 0;
};

// It points into `art`.
Looks looks_of(const Prefabs& prefabs, const Art& art);

}  // namespace tessera::art

// What a player's character has beyond other creatures. New ones are made from the prefab "player".
#pragma once

#include "server/world/view.hpp"

namespace tessera {

enum class Group : std::uint8_t { player, gamemaster, god };
TESSERA_ENUM(Group, player, gamemaster, god)

// Its number among the accounts' characters.
struct Character {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t id = 0;
};
TESSERA_ATTRIBUTE(Character, id)

// Without it, a plain player.
struct Staff {
  Group group = Group::gamemaster;
};
TESSERA_ATTRIBUTE(Staff, group)

inline bool is_staff(const View& thing) { return thing.get_or(Staff{Group::player}).group != Group::player; }

struct Level {
  Ranged<1, 65535> number = 1;
  std::int64_t experience = 0;
};
TESSERA_ATTRIBUTE(Level, number, experience)

// Without it, none.
struct Vocation {
  std::string name;  // in lower case, as "knight"
  std::uint8_t client_id = 0;
};
TESSERA_ATTRIBUTE(Vocation, name, client_id)

struct Mana {
  static constexpr Traits traits{.coalesced = true};
  int now = 0;
  int max = 0;
};
TESSERA_ATTRIBUTE(Mana, now, max)

struct Capacity {
  Ranged<0, 20'000'000> ounces = 400;
};
TESSERA_ATTRIBUTE(Capacity, ounces)

// Slots 1 to 10 are head, neck, back, body, shield hand, weapon hand, legs, feet, ring and ammunition.
inline constexpr std::uint8_t first_slot = 1;
inline constexpr std::uint8_t last_slot = 10;

}  // namespace tessera

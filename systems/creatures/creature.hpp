// What a creature is. Its prefab also gives it layers::creature and a Name.
#pragma once

#include "server/world/view.hpp"
#include "systems/movement/direction.hpp"

namespace tessera {

enum class CreatureKind : std::uint8_t { player, monster, npc };
TESSERA_ENUM(CreatureKind, player, monster, npc)

struct Creature {
  static constexpr Traits traits{.indexed = true};
  CreatureKind kind = CreatureKind::monster;
};
TESSERA_ATTRIBUTE(Creature, kind)

inline bool is_player(const View& thing) {
  return thing.has<Creature>() && thing.get<Creature>()->kind == CreatureKind::player;
}

struct Health {
  static constexpr Traits traits{.coalesced = true};
  int now = 100;
  int max = 100;

  // All that others learn of it. It rounds up, so only the dead show 0.
  int percent() const {
    if (max <= 0) return 0;
    return static_cast<int>((std::int64_t{100} * std::clamp(now, 0, max) + max - 1) / max);
  }
};
TESSERA_ATTRIBUTE(Health, now, max)

// Without it, a player has the speed of its level, and any other creature cannot walk.
struct Speed {
  Ranged<0, 65535> base = 220;
};
TESSERA_ATTRIBUTE(Speed, base)

struct Facing {
  static constexpr Traits traits{.coalesced = true};
  Direction direction = Direction::south;
};
TESSERA_ATTRIBUTE(Facing, direction)

struct Outfit {
  std::uint16_t look = 0;
  Ranged<0, 132> head = 0;
  Ranged<0, 132> body = 0;
  Ranged<0, 132> legs = 0;
  Ranged<0, 132> feet = 0;
  Ranged<0, 3> addons = 0;
  std::uint16_t mount = 0;
  PrefabId item;  // with look 0: the item that it looks like
};
TESSERA_ATTRIBUTE(Outfit, look, head, body, legs, feet, addons, mount, item)

// Hidden from all but itself and those who have SeesInvisible. A player is still shown, with no outfit.
struct Invisible {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(Invisible)

struct SeesInvisible {};
TESSERA_ATTRIBUTE(SeesInvisible)

}  // namespace tessera

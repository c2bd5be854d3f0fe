// Whom a creature is after, and how it fights.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// With no target, each of these two stops both.
struct Attack {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Attack, actor, target)

struct Follow {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Follow, actor, target)

// It is dropped when that creature leaves view or the floor.
struct Quarry {
  static constexpr Traits traits{.saved = false};
  Entity creature;
  bool is_attacked = true;  // or only followed
};
TESSERA_ATTRIBUTE(Quarry, creature, is_attacked)

// The actor has a new quarry, or one of the two has moved.
struct QuarryMoved {
  static constexpr Traits traits{.saved = false};
  Entity actor;
};
TESSERA_EVENT(QuarryMoved, actor)

enum class Stance : std::uint8_t { offensive, balanced, defensive };
TESSERA_ENUM(Stance, offensive, balanced, defensive)

struct FightModes {
  Stance stance = Stance::offensive;
  bool chases = false;
  bool is_secure = false;  // it refuses to target unmarked players
};
TESSERA_ATTRIBUTE(FightModes, stance, chases, is_secure)

struct ChooseModes {
  Entity actor;
  FightModes modes;
};
TESSERA_REQUEST(ChooseModes, actor, modes)

// A summon's master, whose acts its own count as.
struct Master {
  static constexpr Traits traits{.saved = false};
  Entity creature;
};
TESSERA_ATTRIBUTE(Master, creature)

// The creature itself, or its master.
inline View principal_of(const World& world, Entity creature) {
  const View master = world[world[creature].get_or<Master>().creature];
  return master ? master : world[creature];
}

}  // namespace tessera

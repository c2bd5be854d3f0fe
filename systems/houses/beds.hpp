// Beds, and who sleeps in them.
#pragma once

#include "systems/movement/direction.hpp"

namespace tessera {

// A bed, or a half of one.
struct Bed {
  std::optional<Direction> other_half;
  PrefabId occupied;         // what it becomes with a sleeper; without one, it stays as it is
  PrefabId occupied_female;  // without one, the same
};
TESSERA_ATTRIBUTE(Bed, other_half, occupied, occupied_female)

// On each half of an occupied bed.
struct Sleeper {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t character = 0;  // as in Character
};
TESSERA_ATTRIBUTE(Sleeper, character)

// Logs the actor out, asleep in that bed.
struct GoToBed {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(GoToBed, actor, target)

// The target is the bed, and its sleeper is in memory.
struct WakeSleeper {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(WakeSleeper, actor, target)

// Gives the actor, who has just logged in, what that much sleep is worth.
struct FeelRested {
  Entity actor;
  Duration slept{};
};
TESSERA_REQUEST(FeelRested, actor, slept)

}  // namespace tessera

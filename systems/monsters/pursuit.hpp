// What the parts of a brain remember between them.
#pragma once

#include "systems/combat/quarry.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/monsters/brain.hpp"

namespace tessera {

struct Pursuit {
  static constexpr Traits traits{.saved = false};
  bool has_no_way = false;    // to its quarry, when it last searched
  bool is_desperate = false;  // it was hurt meanwhile, and now crosses any field
  Time challenged_until;
  Time next_retarget;
  Time next_move;
  Time next_wander;
};
TESSERA_ATTRIBUTE(Pursuit, has_no_way, is_desperate, challenged_until, next_retarget, next_move, next_wander)

// Thoughts come a little early or late, which must not make an interval of 2 s one of 3.
inline bool is_due(Time due, Time now) { return now + 100ms >= due; }

inline bool is_fleeing(const View& creature, Time now) {
  const auto* brain = creature.get<Brain>();
  return brain != nullptr && creature.get_or<Health>().now <= brain->flees_at && !creature.has<Master>() &&
         now >= creature.get_or<Pursuit>().challenged_until;
}

// The players and their summons within that many tiles, on the floors that can be seen from there. No ghosts.
std::vector<WatcherAt> company_of(const World& world, Position position, int tiles);

}  // namespace tessera

// Dying, in three steps of one input.
//
//   Die     its health is 0        -> a corpse, loot, a player's losses. A refusal leaves it 1 health
//   Died    it is still there      -> experience, skulls, the death list
//   Perish  it leaves the world    -> a monster is destroyed; a player will wake in the temple
#pragma once

#include "server/world/view.hpp"

namespace tessera {

struct Wound {
  Entity by;
  std::int64_t amount = 0;
  Time at;  // of the latest
};
TESSERA_STRUCT(Wound, by, amount, at)

// Who has hurt it, the latest last.
struct Wounds {
  static constexpr Traits traits{.saved = false};
  std::vector<Wound> all;
};
TESSERA_ATTRIBUTE(Wounds, all)

struct Die {
  Entity target;
  Entity actor;  // who struck last
  Entity worst;  // who did the most damage
};
TESSERA_REQUEST(Die, target, actor, worst)

struct Died {
  Entity target;
  Entity actor;
  Entity worst;
  Entity corpse;
  Ranged<0, 100> fairness = 100;  // of a player: the percent of its loss that an unfair fight has left
};
TESSERA_EVENT(Died, target, actor, worst, corpse, fairness)

struct Perish {
  Entity target;
};
TESSERA_REQUEST(Perish, target)

// All that a player loses: experience, skills, belongings and blessings. Claim it to replace them.
struct DeathPenalty {
  Entity target;
  Entity corpse;
  bool is_pvp = false;
  Ranged<0, 100> fairness = 100;
};
TESSERA_REQUEST(DeathPenalty, target, corpse, is_pvp, fairness)

struct Blessings {
  std::vector<std::string> names;  // five count at most
  bool twist_of_fate = false;
};
TESSERA_ATTRIBUTE(Blessings, names, twist_of_fate)

std::int64_t blessing_price(int level, bool is_twist_of_fate = false);

// Worn, it keeps all else from dropping at a death, and is used up.
struct PreventsLoss {};
TESSERA_ATTRIBUTE(PreventsLoss)

// Where a character wakes. Without it, in the first town.
struct HomeTown {
  std::uint32_t id = 0;
};
TESSERA_ATTRIBUTE(HomeTown, id)

struct DeathRecord {
  Time at;
  int level = 0;
  std::string killer;
  std::string worst;
  bool by_player = false;
};
TESSERA_STRUCT(DeathRecord, at, level, killer, worst, by_player)

// A character's last deaths, the latest first.
struct Deaths {
  std::vector<DeathRecord> all;
};
TESSERA_ATTRIBUTE(Deaths, all)

}  // namespace tessera

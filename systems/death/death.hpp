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
  Time at;      // of the latest
  Entity side;  // who answers for it: the same, or its master
};
TESSERA_STRUCT(Wound, by, amount, at, side)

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
  int level = 0;                  // before its loss
};
TESSERA_EVENT(Died, target, actor, worst, corpse, fairness, level)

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

struct BlessingPricesSettings {
  Ranged<0, 1'000'000'000> first = 2000;
  Ranged<1, 65535> first_until = 30;  // that level
  Ranged<0, 1'000'000> per_level = 200;
  Ranged<0, 1'000'000'000> dearest = 20'000;
  Ranged<0, 1'000'000'000> dearest_twist = 50'000;
};
TESSERA_SETTINGS(BlessingPricesSettings, first, first_until, per_level, dearest, dearest_twist)

inline std::int64_t blessing_price(int level, bool is_twist_of_fate, const BlessingPricesSettings& prices) {
  const std::int64_t price =
      prices.first + std::int64_t{prices.per_level} * std::max(level - prices.first_until, 0);
  return std::min<std::int64_t>(price, is_twist_of_fate ? prices.dearest_twist : prices.dearest);
}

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

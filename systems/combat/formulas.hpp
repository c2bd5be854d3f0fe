// The arithmetic of a fight. It is exact, so no machine rounds it differently.
#pragma once

#include "server/engine/dice.hpp"
#include "systems/combat/weapons.hpp"

namespace tessera {

enum class DamageFormula : std::uint8_t { original, tfs };
TESSERA_ENUM(DamageFormula, original, tfs)

struct StancePercents {
  Ranged<0, 1000> offensive = 100;
  Ranged<0, 1000> balanced = 100;
  Ranged<0, 1000> defensive = 100;

  int of(Stance stance) const {
    return stance == Stance::offensive ? offensive : stance == Stance::balanced ? balanced : defensive;
  }
};
TESSERA_STRUCT(StancePercents, offensive, balanced, defensive)

// The chance to hit is hundredths * min(skill, cap) / 100 + plus.
struct HitRate {
  Ranged<0, 10'000> hundredths = 100;
  Ranged<0, 10'000> cap = 100;
  Ranged<-100, 100> plus = 0;
};
TESSERA_STRUCT(HitRate, hundredths, cap, plus)

struct HitClass {
  int number = 0;
  std::vector<HitRate> by_distance;  // from 1; the last serves for all beyond
};
TESSERA_STRUCT(HitClass, number, by_distance)

struct CombatSettings {
  DamageFormula formula = DamageFormula::original;
  Ranged<0, 1000> melee_thousandths = 85;
  Ranged<0, 1000> distance_thousandths = 90;
  StancePercents attack{100, 75, 50};
  StancePercents defence{50, 75, 100};
  Ranged<0, 1000> fist_attack = 7;
  Ranged<0, 1000> fist_defence = 7;
  Ranged<0, 100> blocks = 2;
  RangedDuration<1, 60'000> block_every = 1s;
  Ranged<0, 1'000'000> bloodless_tries = 30;
  std::vector<HitClass> hit_classes{
      {75, {{100, 74, 1}, {240, 28, 8}, {155, 45, 6}, {125, 58, 3}, {100, 74, 1}, {80, 90, 3}, {70, 104, 2}}},
      {90,
       {{120, 74, 1}, {320, 28, 0}, {200, 45, 0}, {155, 58, 0}, {120, 74, 1}, {100, 90, 0}, {100, 90, 0}}},
      {100,
       {{135, 73, 1}, {320, 30, 4}, {205, 48, 2}, {150, 65, 2}, {135, 73, 1}, {120, 87, -4}, {110, 90, 1}}}};
};
TESSERA_SETTINGS(CombatSettings, formula, melee_thousandths, distance_thousandths, attack, defence,
                 fist_attack, fist_defence, blocks, block_every, bloodless_tries, hit_classes)

// On a bell curve, whose deviation is a quarter of the span. What falls outside becomes the middle.
int roll_bell(Dice& dice, int least, int most);

// Fills in `min` and `max`.
WeaponRoll with_span(WeaponRoll roll, bool is_against_player, const CombatSettings& rules);
int hit_chance(int hit_class, int skill, int distance, const CombatSettings& rules);
int defence_max(int skill, int defence, Stance stance, const CombatSettings& rules);

// The least and the most that it stops.
constexpr std::pair<int, int> armour_range(int total) { return {total / 2, std::max(total / 2 * 2 - 1, 0)}; }

// That percent of an amount of damage, rounded down.
constexpr int percent_of(std::int64_t amount, std::int64_t percent) {
  return static_cast<int>(std::clamp<std::int64_t>(amount * percent / 100, 0, 1'000'000'000));
}

}  // namespace tessera

#include "systems/combat/formulas.hpp"

#include <cmath>
#include <numbers>

#include "systems/combat/damage.hpp"

namespace tessera {
namespace {

int rounded(__int128 numerator, std::int64_t denominator) {
  return static_cast<int>(
      std::clamp<__int128>((2 * numerator + denominator) / denominator / 2, 0, damage_max));
}

}  // namespace

int roll_bell(Dice& dice, int least, int most) {
  if (most <= least) return least;
  const auto uniform = [&] { return std::ldexp(static_cast<double>((dice.next() >> 11) + 1), -53); };
  const double radius = std::sqrt(-2 * std::log(uniform()));
  const double deviations = radius * std::cos(2 * std::numbers::pi * uniform());
  const double part = std::abs(deviations) <= 2 ? 0.5 + deviations / 4 : 0.5;
  return static_cast<int>(least + std::llround(part * (static_cast<double>(most) - least)));
}

WeaponRoll with_span(WeaponRoll roll, bool is_against_player, const CombatSettings& rules) {
  const bool is_melee = roll.kind == WeaponKind::melee;
  roll.min = roll.max = roll.level / 5;
  if (rules.formula == DamageFormula::original) {
    const int factor = is_melee ? rules.melee_thousandths : rules.distance_thousandths;
    roll.max += rounded(__int128{roll.attack} * roll.skill * factor * rules.attack.of(roll.stance), 100'000);
    return roll;
  }
  const std::int64_t tenths = StancePercents{10, 12, 20}.of(roll.stance);
  roll.max += rounded(__int128{roll.attack} * (roll.skill + 4) * 103, 120 * tenths);
  roll.min = is_melee ? 0 : is_against_player ? (roll.level + 9) / 10 : (roll.level + 4) / 5;
  return roll;
}

int hit_chance(int hit_class, int skill, int distance, const CombatSettings& rules) {
  const auto row = std::ranges::find(rules.hit_classes, hit_class, &HitClass::number);
  if (row == rules.hit_classes.end() || row->by_distance.empty()) return hit_class;
  const HitRate& rate = row->by_distance[std::clamp<std::size_t>(distance, 1, row->by_distance.size()) - 1];
  return rate.hundredths * std::min<int>(skill, rate.cap) / 100 + rate.plus;
}

int defence_max(int skill, int defence, Stance stance, const CombatSettings& rules) {
  const __int128 millionths =
      __int128{25 * std::int64_t{skill} + 223} * defence * 15 * rules.defence.of(stance);
  return static_cast<int>(std::clamp<__int128>(millionths / 1'000'000, 0, damage_max));
}

}  // namespace tessera

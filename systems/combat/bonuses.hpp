// What gear and conditions add to a creature.
#pragma once

#include "systems/progress/skills.hpp"

namespace tessera {

struct Odds {
  Ranged<0, 100> chance = 0;
  Ranged<0, 10'000> percent = 0;
};
TESSERA_STRUCT(Odds, chance, percent)

struct SkillBonus {
  Skill skill = Skill::fist;
  Ranged<-10'000, 10'000> plus = 0;
  Ranged<0, 10'000> percent = 100;
};
TESSERA_STRUCT(SkillBonus, skill, plus, percent)

struct Recovery {
  Ranged<0, 1'000'000> amount = 0;
  RangedDuration<100, 86'400'000> every = 1s;
};
TESSERA_STRUCT(Recovery, amount, every)

// Of an item, while it is in its own slot and its wearer meets its Requirements.
struct Bonus {
  Ranged<-65535, 65535> speed = 0;
  std::vector<SkillBonus> skills;
  Ranged<-1'000'000, 1'000'000> health_max = 0;
  Ranged<-1'000'000, 1'000'000> mana_max = 0;
  Recovery health;
  Recovery mana;
  Odds critical;
  Odds life_leech;
  Odds mana_leech;
  bool is_invisible = false;
  bool has_magic_shield = false;
};
TESSERA_ATTRIBUTE(Bonus, speed, skills, health_max, mana_max, health, mana, critical, life_leech, mana_leech,
                  is_invisible, has_magic_shield)

// The sum of a creature's bonuses, kept up to date. Its Health and Mana include their part.
// Recoveries do not add up, so this has only the first.
struct Boosts {
  static constexpr Traits traits{.sealed = true};
  Bonus sum;
};
TESSERA_ATTRIBUTE(Boosts, sum)

// With its boosts.
int skill_of(const View& creature, Skill skill);

}  // namespace tessera

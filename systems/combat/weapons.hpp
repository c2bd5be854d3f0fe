// What a player strikes with. A weapon that has a Magic too unleashes that with each hit; a wand has only
// that.
#pragma once

#include "systems/combat/elements.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/progress/skills.hpp"

namespace tessera {

enum class WeaponKind : std::uint8_t { melee, distance, wand };
TESSERA_ENUM(WeaponKind, melee, distance, wand)

struct Weapon {
  using Figure = Ranged<0, 1'000'000>;
  Figure attack = 0;
  WeaponKind kind = WeaponKind::melee;
  Skill skill = Skill::fist;  // of a melee weapon
  Ranged<1, 30> range = 1;
  Element element = Element::physical;  // of the second roll
  Figure element_attack = 0;            // without one, there is no second roll
  Figure mana = 0;                      // for each strike
  std::string fires;                    // the kind of ammunition; a distance weapon with none is thrown
  Ranged<-100, 100> accuracy = 0;       // added to its ammunition's chance to hit
  bool serves_the_unready = false;      // below its level it does half damage, and is not useless
};
TESSERA_ATTRIBUTE(Weapon, attack, kind, skill, range, element, element_attack, mana, fires, accuracy,
                  serves_the_unready)

// Ammunition, or a weapon that is thrown. With a Weapon beside it, the attack and the element are that one's.
struct Projectile {
  std::string kind;  // as in Weapon::fires
  Weapon::Figure attack = 0;
  Element element = Element::physical;
  Weapon::Figure element_attack = 0;
  std::uint8_t missile = 0;
  Ranged<0, 100> hit_class = 90;  // 75, 90 or 100 choose a row of the table; any other is the chance
  std::optional<Ranged<0, 100>> hit_chance;  // in place of the table
  Ranged<0, 100> break_chance = 100;         // or else it lies where it lands
  bool stays = false;                        // an unbroken piece stays in the hand instead
};
TESSERA_ATTRIBUTE(Projectile, kind, attack, element, element_attack, missile, hit_class, hit_chance,
                  break_chance, stays)

// A player's attack, which is due and in range.
struct Strike {
  Entity actor;
  Entity target;
  Entity weapon;  // nothing, for bare hands
  WeaponKind kind = WeaponKind::melee;
};
TESSERA_REQUEST(Strike, actor, target, weapon, kind)

// Only asked: the span that a strike's damage is drawn from. Amend `min` and `max` to change the formula.
struct WeaponRoll {
  Entity actor;
  Entity target;
  WeaponKind kind = WeaponKind::melee;
  int level = 1;
  int skill = 10;
  int attack = 0;
  Stance stance = Stance::offensive;
  int min = 0;
  int max = 0;
};
TESSERA_REQUEST(WeaponRoll, actor, target, kind, level, skill, attack, stance, min, max)

// When it last struck.
struct LastStrike {
  static constexpr Traits traits{.saved = false};
  Time at;
};
TESSERA_ATTRIBUTE(LastStrike, at)

// The weapon in either hand, whether or not it can use it.
View weapon_of(const World& world, Entity creature);

}  // namespace tessera

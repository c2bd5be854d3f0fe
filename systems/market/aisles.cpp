#include "systems/market/aisles.hpp"

#include "systems/combat/weapons.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/magic/spells.hpp"
#include "systems/progress/vigour.hpp"

namespace tessera {
namespace {

Aisle aisle_of_weapon(const Weapon& weapon) {
  if (weapon.kind != WeaponKind::melee)
    return weapon.kind == WeaponKind::wand ? Aisle::wands : Aisle::distance_weapons;
  return weapon.skill == Skill::axe     ? Aisle::axes
         : weapon.skill == Skill::sword ? Aisle::swords
                                        : Aisle::clubs;
}

}  // namespace

Aisle aisle_of(const View& ware) {
  if (const auto* weapon = ware.get<Weapon>()) return aisle_of_weapon(*weapon);
  if (ware.has<Projectile>()) return Aisle::ammunition;
  if (ware.has<Container>()) return Aisle::containers;
  if (ware.has<Potion>()) return Aisle::potions;
  if (ware.has<Rune>()) return Aisle::runes;
  if (ware.has<Food>()) return Aisle::food;
  switch (ware.get_or<Wearable>().as) {
    case Gear::head: return Aisle::helmets;
    case Gear::neck: return Aisle::amulets;
    case Gear::body: return Aisle::armours;
    case Gear::shield: return Aisle::shields;
    case Gear::legs: return Aisle::legs;
    case Gear::feet: return Aisle::boots;
    case Gear::ring: return Aisle::rings;
    default: return ware.has<Tool>() ? Aisle::tools : Aisle::others;
  }
}

std::string_view heading_of(Aisle aisle) {
  switch (aisle) {
    case Aisle::armours: return "Armours";
    case Aisle::amulets: return "Amulets";
    case Aisle::boots: return "Boots";
    case Aisle::containers: return "Containers";
    case Aisle::food: return "Food";
    case Aisle::helmets: return "Helmets";
    case Aisle::legs: return "Legs";
    case Aisle::potions: return "Potions";
    case Aisle::rings: return "Rings";
    case Aisle::runes: return "Runes";
    case Aisle::shields: return "Shields";
    case Aisle::tools: return "Tools";
    case Aisle::ammunition: return "Ammunition";
    case Aisle::axes: return "Axes";
    case Aisle::clubs: return "Clubs";
    case Aisle::distance_weapons: return "Distance weapons";
    case Aisle::swords: return "Swords";
    case Aisle::wands: return "Wands";
    case Aisle::others: break;
  }
  return "Others";
}

}  // namespace tessera

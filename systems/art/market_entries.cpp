#include "systems/art/market_entries.hpp"

#include "systems/combat/weapons.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/magic/spells.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::art {
namespace {

// As clients number them.
enum class Aisle : std::uint8_t {
  armours = 1,
  amulets = 2,
  boots = 3,
  containers = 4,
  food = 6,
  helmets = 7,
  legs = 8,
  others = 9,
  potions = 10,
  rings = 11,
  runes = 12,
  shields = 13,
  tools = 14,
  ammunition = 16,
  axes = 17,
  clubs = 18,
  distance_weapons = 19,
  swords = 20,
  wands = 21,
};

Aisle aisle_of(const Weapon& weapon) {
  if (weapon.kind != WeaponKind::melee)
    return weapon.kind == WeaponKind::wand ? Aisle::wands : Aisle::distance_weapons;
  return weapon.skill == Skill::axe     ? Aisle::axes
         : weapon.skill == Skill::sword ? Aisle::swords
                                        : Aisle::clubs;
}

Aisle aisle_of(const View& ware) {
  if (const auto* weapon = ware.get<Weapon>()) return aisle_of(*weapon);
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

// A character that Latin-1 lacks becomes a question mark.
std::string as_latin1(std::string_view text) {
  std::string bytes;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto lead = static_cast<unsigned char>(text[index]);
    if (lead < 0x80) {
      bytes += text[index];
    } else if ((lead == 0xC2 || lead == 0xC3) && index + 1 < text.size()) {
      bytes += static_cast<char>((lead & 3U) << 6U | (static_cast<unsigned char>(text[index + 1]) & 0x3FU));
    } else if (lead >= 0xC0) {
      bytes += '?';
    }
  }
  return bytes;
}

}  // namespace

std::optional<MarketEntry> market_entry(const Prefabs& prefabs, PrefabId ware) {
  constexpr std::size_t name_bytes_max = 100;
  if (!ware) return std::nullopt;
  const View type({}, ware, prefabs);
  return MarketEntry{type.get_or<Item>().shown_as(), static_cast<std::uint16_t>(aisle_of(type)),
                     as_latin1(type.get_or<Name>().text).substr(0, name_bytes_max),
                     type.get_or<Requirements>().level};
}

}  // namespace tessera::art

// Hurting and healing. Each rule that lessens damage is a `before` effect of Damage, in this order:
// critical_hits, immunity, defence, protections, armour, pvp_damage.
#pragma once

#include "systems/combat/elements.hpp"

namespace tessera {

inline constexpr int damage_max = 1'000'000'000;

// One creature turns on another. Ask it to learn whether that is allowed; running it marks them both.
struct Assault {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Assault, actor, target)

enum class Blow : std::uint8_t { magic, melee, shot, lingering };
TESSERA_ENUM(Blow, magic, melee, shot, lingering)

enum class Stopper : std::uint8_t { nothing, immunity, defence, protection, armour };
TESSERA_ENUM(Stopper, nothing, immunity, defence, protection, armour)

// With an actor, and unless it is lingering, this is an Assault too.
struct Damage {
  Entity target;
  Ranged<0, damage_max> amount = 0;
  Element element = Element::physical;
  Entity actor;
  Blow blow = Blow::magic;
  bool meets_defence = false;
  bool meets_armour = false;
  Stopper stopped_by = Stopper::nothing;  // what brought the amount to 0
  bool is_critical = false;
  bool is_parried = false;  // the target has spent a block on it
};
TESSERA_REQUEST(Damage, target, amount, element, actor, blow, meets_defence, meets_armour, stopped_by,
                is_critical, is_parried)

// It has lost that much.
struct Hurt {
  Entity actor;
  Entity target;
  int health = 0;
  int mana = 0;
  Element element = Element::physical;
  Blow blow = Blow::magic;
};
TESSERA_EVENT(Hurt, actor, target, health, mana, element, blow)

struct Heal {
  Entity target;
  Ranged<0, damage_max> health = 0;
  Ranged<0, damage_max> mana = 0;
  Entity actor;
  bool is_quiet = false;  // no Healed follows
};
TESSERA_REQUEST(Heal, target, health, mana, actor, is_quiet)

// It has gained that much.
struct Healed {
  Entity actor;
  Entity target;
  int health = 0;
  int mana = 0;
};
TESSERA_EVENT(Healed, actor, target, health, mana)

// Sent to show the target who attacks it.
struct Threatened {
  Entity actor;
  Entity target;
};
TESSERA_EVENT(Threatened, actor, target)

// Nothing can attack it.
struct Unattackable {};
TESSERA_ATTRIBUTE(Unattackable)

// Damage takes its mana first.
struct MagicShield {};
TESSERA_ATTRIBUTE(MagicShield)

enum class Flesh : std::uint8_t { blood, venom, bone, fire, energy };
TESSERA_ENUM(Flesh, blood, venom, bone, fire, energy)

// What a physical wound shows. Without it, blood.
struct Body {
  Flesh of = Flesh::blood;
};
TESSERA_ATTRIBUTE(Body, of)

// Of a monster, or of an item that is worn.
struct Armour {
  Ranged<0, 1'000'000> value = 0;
};
TESSERA_ATTRIBUTE(Armour, value)

// Of a monster, a shield or a weapon.
struct Defence {
  Ranged<0, 1'000'000> value = 0;
  Ranged<-1000, 1000> modifier = 0;  // of a weapon: it counts with a shield too
};
TESSERA_ATTRIBUTE(Defence, value, modifier)

}  // namespace tessera

// What a creature has on, as a fight sees it.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/combat/weapons.hpp"

namespace tessera {

// What is in its own slot and meets its Requirements, in the order of the slots.
std::vector<View> gear_of(const World& world, const View& creature);
View shield_of(const World& world, const View& creature);
// In the ammunition slot, if that weapon fires it; or the weapon itself, if it is thrown.
View projectile_for(const World& world, const View& creature, const View& weapon);

// The skill that it is used with. Nothing is bare hands.
Skill skill_for(const View& weapon);

// Asks a WeaponRoll for that attack value, and draws from it.
Result<int> roll_strike(const Context& ctx, const Strike& strike, int attack);

// The damage of a strike that hits: the physical roll, the elemental one, and the Magic of the weapon and of
// `with`.
Result<> land_strike(Transaction& transaction, const Strike& strike, const Weapon& figures, Entity with);

// Brings its Boosts up to date now, and not only after the commit.
struct Reckon {
  static constexpr Traits traits{.sealed = true};
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Reckon, target)

// It trains magic. It is refused if there is too little.
struct SpendMana {
  Entity target;
  Ranged<0, 1'000'000'000> amount = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SpendMana, target, amount)

// Takes one of an item's Charges, if it has any, and destroys it with the last.
struct SpendCharge {
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SpendCharge, target)

}  // namespace tessera

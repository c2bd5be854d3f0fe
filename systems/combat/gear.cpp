#include "systems/combat/gear.hpp"

#include "systems/combat/formulas.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"
#include "systems/items/wearing.hpp"
#include "systems/magic/magic.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera {
namespace {

// In the classic way either hand holds anything.
View in_hand(const World& world, Entity creature, bool (*is_wanted)(const View&)) {
  for (const Gear hand : {Gear::weapon, Gear::shield}) {
    if (const View held = world.slot(creature, slot_for(hand)); is_wanted(held)) return held;
  }
  return {};
}

}  // namespace

std::vector<View> gear_of(const World& world, const View& creature) {
  std::vector<View> gear;
  for (const Entity held : creature.children()) {
    if (is_worn(world[held]) && check_requirements(world, creature, world[held])) gear.push_back(world[held]);
  }
  std::ranges::sort(gear, {}, [](const View& item) { return item.place().slot; });
  return gear;
}

View weapon_of(const World& world, Entity creature) {
  return in_hand(world, creature, [](const View& held) { return held.has<Weapon>(); });
}

View shield_of(const World& world, const View& creature) {
  const View shield = in_hand(world, creature, [](const View& held) {
    return held.get_or<Wearable>().as == Gear::shield && held.has<Defence>();
  });
  return check_requirements(world, creature, shield) ? shield : View();
}

View projectile_for(const World& world, const View& creature, const View& weapon) {
  const auto* figures = weapon.get<Weapon>();
  if (figures == nullptr || figures->fires.empty()) return weapon;
  const View ammunition = world.slot(creature, slot_for(Gear::ammunition));
  const auto* projectile = ammunition.get<Projectile>();
  const bool fits = projectile != nullptr && projectile->kind == figures->fires;
  return fits && check_requirements(world, creature, ammunition) ? ammunition : View();
}

Skill skill_for(const View& weapon) {
  const auto* figures = weapon.get<Weapon>();
  if (figures == nullptr || figures->kind == WeaponKind::wand) return Skill::fist;
  return figures->kind == WeaponKind::distance ? Skill::distance : figures->skill;
}

Result<int> roll_strike(const Context& ctx, const Strike& strike, int attack) {
  const View striker = ctx.world[strike.actor], weapon = ctx.world[strike.weapon];
  WeaponRoll roll = with_span({.actor = striker,
                               .target = strike.target,
                               .kind = strike.kind,
                               .level = striker.get_or<Level>().number,
                               .skill = skill_of(striker, skill_for(weapon)),
                               .attack = attack,
                               .stance = striker.get_or<FightModes>().stance},
                              is_player(ctx.world[strike.target]), ctx.settings<CombatSettings>());
  const Aptitudes& aptitudes = aptitudes_of(ctx.world, striker);
  roll.max = percent_of(roll.max, strike.kind == WeaponKind::melee ? aptitudes.melee : aptitudes.distance);
  return ctx.ask(roll).map([&](const WeaponRoll& span) {
    const int most = std::clamp(span.max, 0, damage_max),
              damage = roll_bell(ctx.dice, std::clamp(span.min, 0, most), most);
    return check_requirements(ctx.world, striker, weapon) ? damage : damage / 2;
  });
}

Result<> land_strike(Transaction& transaction, const Strike& strike, const Weapon& figures, Entity with) {
  const Context& ctx = transaction.context();
  const bool is_melee = strike.kind == WeaponKind::melee;
  const Blow blow = is_melee ? Blow::melee : Blow::shot;
  const auto first = roll_strike(ctx, strike, figures.attack).and_then([&](int amount) {
    return transaction.request(Damage{.target = strike.target,
                                      .amount = amount,
                                      .actor = strike.actor,
                                      .blow = blow,
                                      .meets_defence = is_melee,
                                      .meets_armour = true});
  });
  if (!first) return tl::unexpected(first.error());
  // The target may be dead by now, which takes nothing back.
  if (const auto second =
          figures.element_attack > 0 ? roll_strike(ctx, strike, figures.element_attack) : refuse())
    std::ignore = transaction.request(Damage{strike.target, *second, figures.element, strike.actor, blow});
  for (const Entity source : {strike.weapon, with != strike.weapon ? with : Entity()}) {
    if (const auto* magic = ctx.world[source].get<Magic>())
      std::ignore = transaction.run(Unleash{strike.actor, *magic, strike.target});
  }
  return {};
}

Result<> SpendMana::run(Transaction& transaction) const {
  if (amount == 0 || is_staff(transaction.world()[target])) return {};
  auto has = transaction.world()[target].get_or<Mana>();
  if (has.now < amount) return refuse("You do not have enough mana.");
  has.now -= amount;
  return transaction.run({Set{target, has}, Emit{Train{target, Skill::magic, amount.value}}});
}

Result<> SpendCharge::run(Transaction& transaction) const {
  const int charges = transaction.world()[target].get_or<Charges>().number;
  if (charges <= 0) return {};
  return transaction.run(charges == 1 ? Commands{Destroy{target}}
                                      : Commands{Set{target, Charges{charges - 1}}});
}

}  // namespace tessera

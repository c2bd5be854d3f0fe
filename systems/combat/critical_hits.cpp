// Gear gives chances to hit harder, and to get back a part of the damage as health or mana.
#include "server/prelude.hpp"
#include "systems/combat/bonuses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"

namespace {

int rolled(Dice& dice, const Odds& odds, int amount) {
  return odds.chance > 0 && dice.chance(odds.chance) ? percent_of(amount, odds.percent) : 0;
}

}  // namespace

TESSERA_SYSTEM(critical_hits) {
  system.before<Damage>([](Damage& damage, const Context& ctx) {
    const auto* boosts = ctx.world[damage.actor].get<Boosts>();
    if (boosts == nullptr || damage.blow == Blow::lingering) return allow;
    const int extra = rolled(ctx.dice, boosts->sum.critical, damage.amount);
    damage.amount = std::min(damage.amount + extra, damage_max);
    damage.is_critical = extra > 0;
    return allow;
  });
}

TESSERA_SYSTEM(leech) {
  system.on<Hurt>([](const Hurt& hurt, const Context& ctx) -> Commands {
    const auto* boosts = ctx.world[hurt.actor].get<Boosts>();
    if (boosts == nullptr || hurt.blow == Blow::lingering) return {};
    const int health = rolled(ctx.dice, boosts->sum.life_leech, hurt.health),
              mana = rolled(ctx.dice, boosts->sum.mana_leech, hurt.health);
    if (health == 0 && mana == 0) return {};
    return {Emit{Heal{hurt.actor, health, mana}}};
  });
}

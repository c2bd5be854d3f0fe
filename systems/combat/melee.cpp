// A blow with a melee weapon, or with bare hands.
#include "server/prelude.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/combat/own_blows.hpp"
#include "systems/monsters/abilities.hpp"

namespace {

struct DealBlow {
  static constexpr Traits traits{.sealed = true};
  Strike strike;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const auto figures =
        ctx.world[strike.weapon].get_or(Weapon{ctx.settings<CombatSettings>().fist_attack.value});
    return transaction.run(SpendMana{strike.actor, figures.mana.value})
        .and_then([&] {
          if (!ctx.world[strike.weapon].has<OwnBlows>())
            return land_strike(transaction, strike, figures, strike.weapon);
          const Position at = ctx.world[strike.target].place().position;
          return transaction.run(Request{LandBlow{strike.actor, strike.weapon, strike.target, at}});
        })
        .and_then([&] { return transaction.run(SpendCharge{strike.weapon}); });
  }
};
TESSERA_COMMAND(DealBlow, strike)

}  // namespace

TESSERA_SYSTEM(melee) {
  system.fallback<Strike>([](const Strike& strike, const Context& ctx) -> Commands {
    if (strike.kind != WeaponKind::melee || ctx.world[strike.actor].has<Melee>()) return pass;
    return {DealBlow{strike}};
  });
}

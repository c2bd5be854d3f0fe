// A monster's melee blow, which it does not deal while it flees.
#include "server/prelude.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/monsters/pursuit.hpp"

namespace {

struct Bite {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  Entity target;

  Result<> run(Transaction& transaction) const {
    const auto melee = transaction.world()[actor].get_or<Melee>();
    const Magic blow{.damage = Amount{melee.min, melee.max},
                     .meets_defence = true,
                     .meets_armour = true,
                     .conditions = melee.conditions};
    return unleash(transaction, actor, blow, target, std::nullopt, Blow::melee);
  }
};
TESSERA_COMMAND(Bite, actor, target)

}  // namespace

TESSERA_SYSTEM(biting) {
  system.fallback<Strike>([](const Strike& strike, const Context& ctx) -> Commands {
    const View monster = ctx.world[strike.actor];
    if (!monster.has<Melee>()) return pass;
    if (is_fleeing(monster, ctx.now) || !ctx.dice.chance(monster.get<Melee>()->chance)) return {};
    return {Bite{monster, strike.target}};
  });
}

// Blows train the weapon's skill, and stopping them the shield's; but only for so long without drawing blood.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/creature.hpp"

namespace {

// The tries that are left until it draws blood again.
struct Practice {
  static constexpr Traits traits{.saved = false};
  int attacks = 0;
  int shield = 0;
};
TESSERA_ATTRIBUTE(Practice, attacks, shield)

bool is_stopped(const Damage& damage) {
  return damage.stopped_by == Stopper::defence || damage.stopped_by == Stopper::armour;
}

}  // namespace

TESSERA_SYSTEM(practice) {
  const int tries = system.settings<CombatSettings>().bloodless_tries;

  system.after<Damage>([tries](const Damage& damage, const Outcome& outcome, const Context& ctx) -> Commands {
    const View striker = ctx.world[damage.actor];
    const bool is_shot = damage.blow == Blow::shot;
    if (!outcome || !is_player(striker) || !damage.meets_armour || (!is_shot && damage.blow != Blow::melee))
      return {};
    const View weapon = weapon_of(ctx.world, striker);
    const Skill skill = is_shot                                ? Skill::distance
                        : skill_for(weapon) == Skill::distance ? Skill::fist
                                                               : skill_for(weapon);
    if (damage.stopped_by == Stopper::nothing)
      return {Set{striker, Practice{tries, tries}}, Emit{Train{striker, skill, is_shot ? 2 : 1}}};
    auto left = striker.get_or<Practice>();
    if (!is_stopped(damage) || left.attacks-- <= 0) return {};
    return {Set{striker, left}, Emit{Train{striker, skill}}};
  });

  system.after<Damage, Practice>(
      [](const Damage& damage, const Practice& left, const Outcome& outcome, const Context& ctx) -> Commands {
        if (!outcome || !is_stopped(damage) || left.shield <= 0 ||
            !shield_of(ctx.world, ctx.world[damage.target]))
          return {};
        return {Set{damage.target, Practice{left.attacks, left.shield - 1}},
                Emit{Train{damage.target, Skill::shielding}}};
      });
}

// Armour, a creature's own and that of all it wears, takes a little off each blow that meets it.
#include "systems/combat/armour.hpp"

#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/progress/vocations.hpp"

TESSERA_SYSTEM(armour) {
  system.runs_after("defence");

  system.before<Damage>([](Damage& damage, const Context& ctx) {
    if (!damage.meets_armour || damage.amount == 0) return allow;
    const View victim = ctx.world[damage.target];
    int total = victim.get_or<Armour>().value;
    for (const View& item : gear_of(ctx.world, victim)) total += item.get_or<Armour>().value;
    if (is_player(victim)) total = percent_of(total, aptitudes_of(ctx.world, victim).armour);
    const auto [least, most] =
        total == 1 && ctx.settings<ArmourSettings>().one_stops_one ? std::pair(1, 1) : armour_range(total);
    damage.amount = std::max(damage.amount - ctx.dice.between(least, most), 0);
    if (damage.amount == 0) damage.stopped_by = Stopper::armour;
    return allow;
  });
}

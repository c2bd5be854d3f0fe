// An immune creature takes nothing. Otherwise its own percent counts, and then each worn item's, for a
// charge.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"

namespace {

int percent_against(const View& thing, Element element) {
  const auto* protection = thing.get<Protection>();
  return protection != nullptr ? protection->against(element) : 0;
}

}  // namespace

TESSERA_SYSTEM(immunity) {
  system.runs_after("critical_hits");
  system.runs_before("defence");

  system.before<Damage, Protection>([](Damage& damage, const Context& ctx) {
    if (!is_immune(ctx.world[damage.target], damage.element)) return allow;
    damage.amount = 0;
    damage.stopped_by = Stopper::immunity;
    return allow;
  });
}

TESSERA_SYSTEM(protections) {
  system.runs_after("defence");
  system.runs_before("armour");

  system.before<Damage>([](Damage& damage, const Context& ctx) {
    if (damage.amount == 0) return allow;
    const View victim = ctx.world[damage.target];
    damage.amount = percent_of(damage.amount, 100 - percent_against(victim, damage.element));
    for (const View& item : gear_of(ctx.world, victim))
      damage.amount = percent_of(damage.amount, 100 - percent_against(item, damage.element));
    if (damage.amount == 0) damage.stopped_by = Stopper::protection;
    return allow;
  });

  system.after<Damage>([](const Damage& damage, const Outcome& outcome, const Context& ctx) -> Commands {
    if (!outcome || (damage.amount == 0 && damage.stopped_by < Stopper::protection)) return {};
    Commands commands;
    for (const View& item : gear_of(ctx.world, ctx.world[damage.target])) {
      if (percent_against(item, damage.element) > 0) commands.append(SpendCharge{item});
    }
    return commands;
  });
}

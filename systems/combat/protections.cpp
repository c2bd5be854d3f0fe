// An immune creature takes nothing. Otherwise its own percent counts, and then each worn item's, for a
// charge.
#include "server/prelude.hpp"
#include "systems/combat/armour.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"

namespace {

int percent_against(const View& thing, Element element) {
  const auto* protection = thing.get<Protection>();
  return protection != nullptr ? protection->against(element) : 0;
}

int lessened(int amount, int percent, const ArmourSettings& rules) {
  const std::int64_t hundredths = std::int64_t{amount} * (100 - percent);
  return percent_of(rules.protections_round ? hundredths + 50 : hundredths, 1);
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
  const auto& rules = system.settings<ArmourSettings>();
  system.runs_after("defence");
  rules.before_protections ? system.runs_after("armour") : system.runs_before("armour");

  system.before<Damage>([&rules](Damage& damage, const Context& ctx) {
    if (damage.amount == 0) return allow;
    const View victim = ctx.world[damage.target];
    damage.amount = lessened(damage.amount, percent_against(victim, damage.element), rules);
    for (const View& item : gear_of(ctx.world, victim))
      damage.amount = lessened(damage.amount, percent_against(item, damage.element), rules);
    if (damage.amount == 0) damage.stopped_by = Stopper::protection;
    return allow;
  });

  system.after<Damage>(
      [&rules](const Damage& damage, const Outcome& outcome, const Context& ctx) -> Commands {
        if (!outcome || (damage.amount == 0 && damage.stopped_by < Stopper::protection)) return {};
        if (rules.before_protections && damage.stopped_by == Stopper::armour) return {};
        Commands commands;
        for (const View& item : gear_of(ctx.world, ctx.world[damage.target])) {
          if (percent_against(item, damage.element) > 0) commands.append(SpendCharge{item});
        }
        return commands;
      });
}

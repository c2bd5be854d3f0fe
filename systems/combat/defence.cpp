// A creature holds a few blocks, which come back with time. With one, its defence lessens a melee blow.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/progress/vocations.hpp"

namespace {

// It has had none since, and gained one each combat.block_every.
struct Blocks {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(Blocks, counted_from)

int defence_of(const Context& ctx, const View& creature, const CombatSettings& rules) {
  if (!is_player(creature)) return creature.get_or<Defence>().value;
  const View weapon = weapon_of(ctx.world, creature), shield = shield_of(ctx.world, creature);
  const Defence own = weapon ? weapon.get_or<Defence>() : Defence{rules.fist_defence.value};
  const int value = (shield ? shield.get_or<Defence>().value : own.value) + own.modifier;
  const Aptitudes& aptitudes = aptitudes_of(ctx.world, creature);
  const bool is_busy = ctx.now < creature.get_or<LastStrike>().at + aptitudes.strikes_every.value;
  const Stance stance = is_busy ? creature.get_or<FightModes>().stance : Stance::defensive;
  return percent_of(
      defence_max(skill_of(creature, shield ? Skill::shielding : skill_for(weapon)), value, stance, rules),
      aptitudes.defence);
}

}  // namespace

TESSERA_SYSTEM(defence) {
  const auto& rules = system.settings<CombatSettings>();

  system.before<Damage>([&rules](Damage& damage, const Context& ctx) {
    const View victim = ctx.world[damage.target];
    damage.is_parried = (damage.meets_defence || damage.meets_armour) &&
                        damage.stopped_by == Stopper::nothing && rules.blocks > 0 &&
                        ctx.now >= victim.get_or<Blocks>().counted_from + rules.block_every.value;
    if (!damage.is_parried || !damage.meets_defence) return allow;
    const int most = defence_of(ctx, victim, rules);
    damage.amount = std::max(damage.amount - ctx.dice.between(most / 2, most), 0);
    if (damage.amount == 0) damage.stopped_by = Stopper::defence;
    return allow;
  });

  system.after<Damage>([&rules](const Damage& damage, const Outcome& outcome,
                                const Context& ctx) -> Commands {
    const View victim = ctx.world[damage.target];
    if (!outcome || !damage.is_parried || !victim) return {};
    const Duration every = rules.block_every;
    return {Set{victim,
                Blocks{std::max(victim.get_or<Blocks>().counted_from, ctx.now - rules.blocks.value * every) +
                       every}}};
  });
}

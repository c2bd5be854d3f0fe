// Beer, wine and rum make a creature drunk. Some of its steps then go astray.
#include "server/prelude.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/items/fluids.hpp"
#include "systems/movement/step.hpp"
#include "systems/social/speech.hpp"

namespace {

struct DrunkennessSettings {
  std::vector<Fluid> from{Fluid::beer, Fluid::wine, Fluid::rum};
  Ranged<0, 100> chance = 25;
  std::string sound = "Hicks!";
};
TESSERA_SETTINGS(DrunkennessSettings, from, chance, sound)

}  // namespace

TESSERA_SYSTEM(drunkenness) {
  const auto& rules = system.settings<DrunkennessSettings>();

  system.on<Drank>([&rules](const Drank& drank, const Context&) -> Commands {
    if (std::ranges::count(rules.from, drank.fluid) == 0) return {};
    return {Emit{Afflict{drank.actor, {ConditionKind::drunk}}}};
  });

  system.before<Step, Conditions>([&rules](Step& step, const Context& ctx) {
    if (!is_under(ctx.world[step.actor], ConditionKind::drunk) || !ctx.dice.chance(rules.chance))
      return allow;
    step.direction = directions.at(ctx.dice.below(4));
    step.is_stagger = true;
    return allow;
  });

  system.after<Step, Conditions>([&rules](const Step& step, const Outcome&, const Context&) -> Commands {
    return step.is_stagger ? Commands{Utter{step.actor, rules.sound}} : Commands();
  });
}

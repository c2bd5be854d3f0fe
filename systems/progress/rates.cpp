// The operator's rates multiply a kill's experience, and all tries.
#include "systems/progress/rates.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/skills.hpp"

TESSERA_SYSTEM(rates) {
  const auto& rates = system.settings<RatesSettings>();

  system.before<GainExperience>([&rates](GainExperience& gain, const Context& ctx) {
    const int level = ctx.world[gain.target].get_or<Level>().number;
    RateStage reached{0, rates.experience};
    for (const RateStage& stage : rates.stages) {
      if (stage.from_level <= level && stage.from_level > reached.from_level) reached = stage;
    }
    if (gain.victim) gain.amount = scaled(gain.amount, reached.rate, std::int64_t{1} << 48);
    return allow;
  });
}

TESSERA_SYSTEM(skill_rates) {
  const auto& rates = system.settings<RatesSettings>();

  // A part of a try is a chance of one, or a rate of 1.5 would do nothing for a swing.
  system.before<Train>([&rates](Train& train, const Context& ctx) {
    constexpr std::int64_t most = decltype(Train::tries)::most;
    const std::int64_t hundredths =
        scaled(std::int64_t{100} * train.tries, train.skill == Skill::magic ? rates.magic : rates.skills,
               100 * most);
    const int part = static_cast<int>(hundredths % 100);
    train.tries = static_cast<int>(hundredths / 100) + (part > 0 && ctx.dice.chance(part) ? 1 : 0);
    return allow;
  });
}

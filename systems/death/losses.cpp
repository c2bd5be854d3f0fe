// A death costs experience, the same share of all skills, and the blessings, which lessen that loss.
#include "systems/death/losses.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"

namespace {

Proficiency reduced(Proficiency has, Skill skill, const Aptitudes& aptitudes, long double share) {
  long double all = has.tries;
  for (int level = first_level_of(skill); level < has.level; ++level)
    all += tries_to_advance(aptitudes, skill, level);
  auto loss = static_cast<std::int64_t>(std::clamp(all * share, 0.0L, 1e18L));
  while (loss > has.tries && has.level > first_level_of(skill)) {
    loss -= has.tries;
    has.tries = tries_to_advance(aptitudes, skill, --has.level.value);
  }
  has.tries = std::max<std::int64_t>(has.tries - loss, 0);
  return has;
}

// A script that refuses one part spares the player only that.
struct TakeLosses {
  static constexpr Traits traits{.sealed = true};
  LoseBelongings belongings;
  LoseProgress progress;

  Result<> run(Transaction& transaction) const {
    std::ignore = transaction.request(belongings);
    std::ignore = transaction.request(progress);
    return {};
  }
};
TESSERA_COMMAND(TakeLosses, belongings, progress)

}  // namespace

int tessera::fairness_of(int level, std::int64_t killer_levels, const DeathSettings& rules) {
  if (killer_levels <= level) return 100;
  return std::max<int>(rules.fairness_least,
                       static_cast<int>((std::int64_t{200} * level + killer_levels) / killer_levels / 2));
}

std::int64_t tessera::experience_lost(std::int64_t experience, bool is_promoted, int blessings, int fairness,
                                      const DeathSettings& rules) {
  const int level = level_for(experience);
  const __int128 x = 100 * level + percent_for(experience);  // in hundredths
  const __int128 base = level < rules.formula_from
                            ? __int128{experience} * rules.low_level_percent.value * 1'000'000
                            : (x + 5000) * 50 * (x * x - 500 * x + 80'000);  // in hundred-millionths
  const int kept = std::max(
      100 - (is_promoted ? rules.promotion_percent.value : 0) - blessings * rules.blessing_percent, 0);
  return std::min(static_cast<std::int64_t>(base * kept * fairness / 1'000'000'000'000), experience);
}

TESSERA_SYSTEM(losses) {
  const auto& rules = system.settings<DeathSettings>();

  system.fallback<DeathPenalty>([&rules](const DeathPenalty& penalty, const Context& ctx) -> Commands {
    const View dead = ctx.world[penalty.target];
    if (penalty.is_pvp && dead.get_or<Level>().number <= rules.innocent_until && !dead.has<HasAggressed>())
      return {};
    Blessings left = dead.get_or<Blessings>();
    const bool is_twisted =
        penalty.is_pvp && left.twist_of_fate && dead.get_or<Skull>().colour < SkullColour::red;
    is_twisted ? void(left.twist_of_fate = false) : left.names.clear();
    Commands commands{TakeLosses{{dead, penalty.corpse, is_twisted}, {dead, penalty.fairness}}};
    if (dead.has<Blessings>()) commands.append(Set{dead, std::move(left)});
    return commands;
  });

  const auto stock_loss = [&rules](const View& dead, int fairness) {
    return experience_lost(experience_of(dead), is_promoted(dead), blessings_of(dead), fairness, rules);
  };
  system.before<LoseProgress>([stock_loss](LoseProgress& loss, const Context& ctx) {
    if (!loss.experience) loss.experience = stock_loss(ctx.world[loss.target], loss.fairness);
    return allow;
  });

  system.fallback<LoseProgress>([stock_loss](const LoseProgress& loss, const Context& ctx) -> Commands {
    const View dead = ctx.world[loss.target];
    const std::int64_t experience = experience_of(dead);
    const std::int64_t lost = stock_loss(dead, loss.fairness);
    const std::int64_t taken = std::clamp<std::int64_t>(loss.experience.value_or(lost), 0, experience);
    if (lost <= 0 && taken == 0) return {};
    auto skills = dead.get_or<Skills>();
    for (const Skill skill : all_skills)
      skills[skill] = reduced(skills[skill], skill, aptitudes_of(ctx.world, dead),
                              static_cast<long double>(lost) / experience);
    return {Set{dead, skills}, SetExperience{dead, experience - taken}};
  });
}

// Tries raise a skill, each level taking more than the last. Spare tries carry over.
#include <cmath>

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/messages.hpp"

namespace {

// More than anyone can gather, yet a hundred times this does not overflow.
constexpr double tries_max = 9e16;

std::pair<int, double> first_and_factor(const Aptitudes& aptitudes, Skill skill) {
  const FirstTries& first = aptitudes.first_tries;
  const SkillFactors& factors = aptitudes.factors;
  switch (skill) {
    case Skill::fist: return {first.melee, factors.fist};
    case Skill::club: return {first.melee, factors.club};
    case Skill::sword: return {first.melee, factors.sword};
    case Skill::axe: return {first.melee, factors.axe};
    case Skill::distance: return {first.distance, factors.distance};
    case Skill::shielding: return {first.shielding, factors.shielding};
    case Skill::fishing: return {first.fishing, factors.fishing};
    case Skill::magic: break;
  }
  return {first.magic, factors.magic};
}

std::string congratulation(Skill skill, int level) {
  if (skill == Skill::magic) return fmt::format("You advanced to magic level {}.", level);
  return fmt::format("You advanced to {}{} level {}.", write_value(skill).text,
                     skill <= Skill::distance ? " fighting" : "", level);
}

}  // namespace

std::int64_t tessera::tries_to_advance(const Aptitudes& aptitudes, Skill skill, int level) {
  const auto [first, factor] = first_and_factor(aptitudes, skill);
  // The nearest double to a factor such as 1.1 is off by enough to show in a large power.
  const long double exact = std::round(factor * 1e9) / 1e9L;
  const long double tries = first * std::pow(exact, level - first_level_of(skill)) + 1e-6L;
  return tries >= 1 ? static_cast<std::int64_t>(std::min<long double>(tries, tries_max)) : 1;
}

int tessera::percent_of(const World& world, const View& character, Skill skill) {
  const Proficiency has = character.get_or<Skills>()[skill];
  const std::int64_t needed = tries_to_advance(aptitudes_of(world, character), skill, has.level);
  return static_cast<int>(std::clamp<std::int64_t>(has.tries, 0, needed - 1) * 100 / needed);
}

TESSERA_SYSTEM(skills) {
  system.fallback<Train>([](const Train& train, const Context& ctx) -> Commands {
    const View character = ctx.world[train.target];
    if (!is_player(character) || train.tries == 0) return {};
    const Aptitudes& aptitudes = aptitudes_of(ctx.world, character);
    auto skills = character.get_or<Skills>();
    Proficiency& has = skills[train.skill];
    const int before = has.level;
    has.tries = std::clamp<std::int64_t>(has.tries, 0, INT64_MAX / 2) + train.tries;
    for (; has.level < decltype(has.level)::most; ++has.level.value) {
      const std::int64_t needed = tries_to_advance(aptitudes, train.skill, has.level);
      if (has.tries < needed) break;
      has.tries -= needed;
    }
    if (has.level == before) return {Set{character, skills}};
    return {Set{character, skills},
            Send{Notice{character, congratulation(train.skill, has.level), NoticeKind::event}},
            Emit{SkillAdvanced{character, train.skill, has.level}}};
  });
}

// Experience makes levels. Each gives its vocation's health, mana and capacity, and losing it takes them
// back.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/messages.hpp"

namespace {

struct LevelsSettings {
  Ranged<1, 65535> vocation_from = 8;  // the levels up to this give what "vocation none" does
  bool refill = true;                  // health and mana, at each new level
  bool has_long_texts = false;         // "You were downgraded from Level 9 to Level 8.", as in the original
};
TESSERA_SETTINGS(LevelsSettings, vocation_from, refill, has_long_texts)

constexpr int level_max = decltype(Level::number)::most;
constexpr std::int64_t experience_max = experience_for(level_max);

struct Gains {
  int health = 0;
  int mana = 0;
  int capacity = 0;
};

Gains gains_at(const Context& ctx, std::string_view vocation, int level) {
  const Aptitudes &none = aptitudes_of(ctx.world.prefabs(), ""),
                  &own = aptitudes_of(ctx.world.prefabs(), vocation);
  const int early = std::min<int>(level, ctx.settings<LevelsSettings>().vocation_from) - 1,
            late = level - 1 - early;
  return {early * none.health_gain + late * own.health_gain, early * none.mana_gain + late * own.mana_gain,
          early * none.capacity_gain + late * own.capacity_gain};
}

Commands regrow(const View& character, Gains from, Gains to, bool refills) {
  const auto shifted = [](std::int64_t figure, int by, int least, int most) {
    return static_cast<int>(std::clamp<std::int64_t>(figure + by, least, most));
  };
  auto health = character.get_or<Health>();
  auto mana = character.get_or<Mana>();
  health.max = shifted(health.max, to.health - from.health, 1, INT32_MAX);
  mana.max = shifted(mana.max, to.mana - from.mana, 0, INT32_MAX);
  health.now = refills && health.now > 0 ? health.max : std::min(health.now, health.max);
  mana.now = refills ? mana.max : std::min(mana.now, mana.max);
  const Capacity capacity{shifted(character.get_or<Capacity>().ounces, to.capacity - from.capacity, 0,
                                  decltype(Capacity::ounces)::most)};
  return {Set{character, health}, Set{character, mana}, Set{character, capacity}};
}

}  // namespace

int tessera::level_for(std::int64_t experience) {
  int low = 1;
  for (int high = level_max; low < high;) {
    const int middle = (low + high + 1) / 2;
    experience_for(middle) <= experience ? low = middle : high = middle - 1;
  }
  return low;
}

int tessera::percent_for(std::int64_t experience) {
  const int level = level_for(experience);
  const std::int64_t start = experience_for(level);
  return static_cast<int>((std::clamp<std::int64_t>(experience, 0, experience_max) - start) * 100 /
                          (experience_for(level + 1) - start));
}

std::int64_t tessera::experience_of(const View& character) {
  const auto level = character.get_or<Level>();
  return std::clamp(level.experience, experience_for(level.number), experience_max);
}

Result<> SetExperience::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  const View character = ctx.world[target];
  const std::int64_t experience = std::clamp<std::int64_t>(total, 0, experience_max);
  const int from = character.get_or<Level>().number, to = level_for(experience);
  if (from == to) return transaction.run(Set{target, Level{to, experience}});
  const std::string vocation = character.get_or<Vocation>().name;
  Commands commands = regrow(character, gains_at(ctx, vocation, from), gains_at(ctx, vocation, to),
                             to > from && ctx.settings<LevelsSettings>().refill);
  commands.append(Set{target, Level{to, experience}});
  const bool is_long = ctx.settings<LevelsSettings>().has_long_texts;
  const char* falling = is_long ? "were downgraded" : "fell";
  commands.append(
      Send{Notice{target,
                  fmt::format("You {0} from {1} {2} to {1} {3}.", to > from ? "advanced" : falling,
                              is_long ? "Level" : "level", from, to),
                  NoticeKind::event}});
  commands.append(Emit{LevelChanged{target, from, to}});
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(levels) {
  // One that is given a level has at least the experience of that.
  const auto fill_in = [](const View& character) -> Commands {
    const auto level = character.get_or<Level>();
    return level.experience < experience_for(level.number)
               ? Commands{Set{character, Level{level.number, experience_of(character)}}}
               : Commands();
  };
  system.on<Start, Character>(
      [fill_in](const Start& start, const Context& ctx) { return fill_in(ctx.world[start.target]); });
  system.on<Changed<Level>, Character>([fill_in](const Changed<Level>& change, const Context& ctx) {
    const bool is_new = change.after != nullptr &&
                        (change.before == nullptr || change.before->number != change.after->number);
    return is_new ? fill_in(ctx.world[change.target]) : Commands();
  });

  system.fallback<GainExperience>([](const GainExperience& gain, const Context& ctx) -> Commands {
    const View character = ctx.world[gain.target];
    if (gain.amount <= 0 || !character.has<Level>()) return {};
    return {Emit{ExperienceGained{character, gain.amount}},
            SetExperience{character, experience_of(character) + std::min(gain.amount, experience_max)}};
  });

  system.fallback<ChooseVocation>([](const ChooseVocation& choice, const Context& ctx) -> Commands {
    const View character = ctx.world[choice.target];
    const std::string name = lower_case(choice.name);
    if (!ctx.world.prefabs().find("vocation " + name))
      return fail("There is no vocation \"{}\".", choice.name);
    const int level = character.get_or<Level>().number;
    Commands commands = regrow(character, gains_at(ctx, character.get_or<Vocation>().name, level),
                               gains_at(ctx, name, level), false);
    name == "none"
        ? commands.append(Unset<Vocation>{character})
        : commands.append(Set{character, Vocation{name, aptitudes_of(ctx.world.prefabs(), name).client_id}});
    return commands;
  });
}

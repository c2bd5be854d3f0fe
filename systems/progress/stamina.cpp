// Hunting spends stamina, and being offline brings it back. It scales a kill's experience; low, it costs the
// loot.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/death/loot.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/time/own_time.hpp"

namespace {

// By its own clock.
struct HuntPaid {
  Duration until{};
};
TESSERA_ATTRIBUTE(HuntPaid, until)

int stamina_of(const View& character, const StaminaSettings& rules) {
  return std::min<int>(character.get_or(Stamina{rules.most}).minutes, rules.most);
}

int after_rest(int minutes, Duration away, const StaminaSettings& rules) {
  Duration rest = std::max(away - rules.rest_after, 0ms);
  for (const auto& [limit, price] : {std::pair(rules.bonus_above, rules.rest_per_minute),
                                     std::pair(rules.most, rules.rest_per_bonus_minute)}) {
    const std::int64_t room = std::max(limit - minutes, 0), gained = std::min(rest / price.value, room);
    minutes += static_cast<int>(gained);
    rest = gained == room ? rest - gained * price.value : 0ms;
  }
  return std::min<int>(minutes, rules.most);
}

}  // namespace

TESSERA_SYSTEM(stamina) {
  const auto& rules = system.settings<StaminaSettings>();
  if (!rules.is_on) return;
  system.runs_after("rates");

  system.before<GainExperience>([&rules](GainExperience& gain, const Context& ctx) {
    const View hunter = ctx.world[gain.target];
    const int minutes = stamina_of(hunter, rules);
    int percent = minutes == 0 ? 0 : minutes <= rules.low_at ? rules.low_percent.value : 100;
    if (minutes > rules.bonus_above && hunter.has<Premium>()) percent = rules.bonus_percent;
    if (gain.victim)
      gain.amount = std::clamp<std::int64_t>(gain.amount, 0, INT64_MAX / 10'000) * percent / 100;
    return allow;
  });

  system.after<GainExperience>(
      [&rules](const GainExperience& gain, const Outcome& outcome, const Context& ctx) -> Commands {
        const View hunter = ctx.world[gain.target];
        if (!outcome || !gain.victim || gain.amount <= 0 || !is_player(hunter)) return {};
        const Duration now = own_time(hunter, ctx.now);
        const auto* paid = hunter.get<HuntPaid>();
        if (paid != nullptr && now < paid->until) return {};
        const int minutes = paid == nullptr || now > paid->until + 1min ? 2 : 1;
        return {Set{hunter, Stamina{std::max(stamina_of(hunter, rules) - minutes, 0)}},
                Set{hunter, HuntPaid{now + minutes * 1min}}};
      });

  system.before<DropLoot>([&rules](const DropLoot& drop, const Context& ctx) -> Verdict {
    const View hunter = ctx.world[drop.actor];
    if (is_player(hunter) && stamina_of(hunter, rules) <= rules.low_at)
      return refuse("Your stamina is too low.");
    return allow;
  });

  system.on<Returned, Stamina>(
      [&rules](const Returned& back, const Stamina& stamina, const Context&) -> Commands {
        return {Set{back.target, Stamina{after_rest(stamina.minutes, back.away, rules)}}};
      });
}

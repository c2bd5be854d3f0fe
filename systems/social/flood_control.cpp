// A player has an allowance of lines, which comes back with time. A line past it mutes, for longer each time.
#include "server/prelude.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/spells.hpp"
#include "systems/social/speech.hpp"
#include "systems/social/speech_limits.hpp"
#include "systems/things/messages.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct FloodSettings {
  Ranged<0, 1000> lines = 4;  // 0 is no limit
  RangedDuration<1, 3'600'000> line_every = 2500ms;
  RangedDuration<1, 3'600'000> first_mute = 5s;  // times the square of the offences
  Duration forgotten_after = 24h;
};
TESSERA_SETTINGS(FloodSettings, lines, line_every, first_mute, forgotten_after)

// It has had none since, and gained one each flood.line_every.
struct Allowance {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(Allowance, counted_from)

struct Floods {
  Ranged<0, 10'000> offences = 0;
  Time last;
};
TESSERA_ATTRIBUTE(Floods, offences, last)

Verdict check_voice(const View& speaker, Time now) {
  Duration left{};
  for (const Affliction& one : speaker.get_or<Conditions>().all) {
    if (one.what.kind == ConditionKind::muted) left = std::max(left, one.due - own_time(speaker, now));
  }
  if (left <= 0ms) return allow;
  return fail("You are still muted for {} seconds.", std::chrono::ceil<std::chrono::seconds>(left).count());
}

}  // namespace

TESSERA_SYSTEM(flood_control) {
  const auto& rules = system.settings<FloodSettings>();
  const auto is_limited = [&rules](const View& speaker, Voice voice) {
    return rules.lines > 0 && voice != Voice::npc && is_player(speaker) && !is_staff(speaker);
  };
  system.runs_after("spell_words");

  system.on<Say>([&rules, is_limited](const Say& say, const Context& ctx) -> Commands {
    const View speaker = ctx.world[say.actor];
    if (const Verdict free = check_voice(speaker, ctx.now); !free) return refuse(free.error().message);
    if (!is_limited(speaker, say.voice) ||
        ctx.now >= speaker.get_or<Allowance>().counted_from + rules.line_every.value)
      return pass;
    const auto floods = speaker.get_or<Floods>();
    const int offences = ctx.now - floods.last >= rules.forgotten_after
                             ? 1
                             : std::min(floods.offences + 1, decltype(Floods::offences)::most);
    const Duration length =
        std::min(rules.first_mute.value * offences * offences, decltype(Condition::lasts)::longest);
    return {Set{speaker, Floods{offences, ctx.now}}, Unset<Allowance>{speaker},
            Request{Afflict{speaker, {ConditionKind::muted, length}}},
            Send{Notice{speaker, fmt::format("You are muted for {} seconds.", length / 1s),
                        NoticeKind::failure}}};
  });

  system.on<Spoke>([&rules, is_limited](const Spoke& spoke, const Context& ctx) -> Commands {
    const View speaker = ctx.world[spoke.actor];
    if (!is_limited(speaker, spoke.voice)) return {};
    const Duration every = rules.line_every;
    return {Set{speaker, Allowance{std::max(speaker.get_or<Allowance>().counted_from,
                                            ctx.now - rules.lines.value * every) +
                                   every}}};
  });

  system.fallback<ForgiveLine>([&rules](const ForgiveLine& line, const Context& ctx) -> Commands {
    const auto* allowance = ctx.world[line.actor].get<Allowance>();
    return allowance != nullptr
               ? Commands{Set{line.actor, Allowance{allowance->counted_from - rules.line_every.value}}}
               : Commands();
  });

  system.before<Cast, Conditions>([](const Cast& cast, const Context& ctx) {
    return ctx.world.view(cast.spell).has<Rune>() ? allow : check_voice(ctx.world[cast.actor], ctx.now);
  });
}

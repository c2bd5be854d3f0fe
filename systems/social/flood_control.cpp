// A player has an allowance of lines, which comes back with time. A line past it mutes, for longer each time,
// and so does a private message to one receiver too many.
#include "server/prelude.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/spells.hpp"
#include "systems/social/chat.hpp"
#include "systems/social/speech.hpp"
#include "systems/social/speech_limits.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"
#include "systems/time/own_time.hpp"

namespace {

enum class LastLine : std::uint8_t { settled, unheard, overheard };
TESSERA_ENUM(LastLine, settled, unheard, overheard)

struct Allowance {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
  Time forgiven_from;
  LastLine last = LastLine::settled;
};
TESSERA_ATTRIBUTE(Allowance, counted_from, forgiven_from, last)

struct Correspondent {
  std::int64_t character = 0;
  Time at;
};
TESSERA_STRUCT(Correspondent, character, at)

// Those whom it has sent a private message of late.
struct Correspondents {
  std::vector<Correspondent> all;
};
TESSERA_ATTRIBUTE(Correspondents, all)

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

Commands mute_for_flooding(const Context& ctx, const View& speaker) {
  const auto& rules = ctx.settings<FloodSettings>();
  const auto floods = speaker.get_or<Floods>();
  const int offences = ctx.now - floods.last >= rules.forgotten_after
                           ? 1
                           : std::min(floods.offences + 1, decltype(Floods::offences)::most);
  const Duration length =
      std::min(rules.first_mute.value * offences * offences, decltype(Condition::lasts)::longest);
  return {
      Set{speaker, Floods{offences, ctx.now}}, Unset<Allowance>{speaker},
      Request{Afflict{speaker, {ConditionKind::muted, length}}},
      Send{Notice{speaker, fmt::format("You are muted for {} seconds.", length / 1s), NoticeKind::failure}}};
}

bool is_held_to(int limit, const View& speaker) {
  return limit > 0 && is_player(speaker) && !is_staff(speaker);
}

Commands spend_line(const Context& ctx, const View& speaker, LastLine line) {
  const auto& rules = ctx.settings<FloodSettings>();
  if (!is_held_to(rules.lines, speaker)) return {};
  const auto had = speaker.get_or<Allowance>();
  return {Set{speaker,
              Allowance{less_one(had.counted_from, rules.lines, ctx.now, rules), had.forgiven_from, line}}};
}

// A ghost counts no more than one who is offline, or the count would give it away.
bool counts_as_receiver(const FloodSettings& rules, const View& sender, const View& receiver) {
  return is_held_to(rules.receivers, sender) && receiver.has<Character>() && can_perceive(sender, receiver);
}

Correspondents correspondents_but(const Context& ctx, const View& sender, const View& receiver) {
  auto others = sender.get_or<Correspondents>();
  std::erase_if(others.all, [&](const Correspondent& one) {
    return one.character == receiver.get_or<Character>().id ||
           ctx.now - one.at >= ctx.settings<FloodSettings>().receivers_within;
  });
  return others;
}

}  // namespace

TESSERA_SYSTEM(flood_control) {
  const auto& rules = system.settings<FloodSettings>();
  system.runs_after("spell_words");

  system.on<Say>([&rules](const Say& say, const Context& ctx) -> Commands {
    const View speaker = ctx.world[say.actor];
    if (const Verdict free = check_voice(speaker, ctx.now); !free) return refuse(free.error().message);
    if (say.voice == Voice::npc || !is_held_to(rules.lines, speaker) ||
        has_allowance(speaker.get_or<Allowance>().counted_from, ctx.now, rules))
      return pass;
    return mute_for_flooding(ctx, speaker);
  });

  system.on<Spoke>([](const Spoke& spoke, const Context& ctx) -> Commands {
    if (spoke.voice == Voice::npc) return {};
    return spend_line(ctx, ctx.world[spoke.actor],
                      spoke.is_overheard ? LastLine::overheard : LastLine::unheard);
  });

  system.on<PrivateMessage>([&rules](const PrivateMessage& message, const Context& ctx) -> Commands {
    const View sender = ctx.world[message.actor], receiver = ctx.world[message.target];
    if (!counts_as_receiver(rules, sender, receiver) ||
        std::ssize(correspondents_but(ctx, sender, receiver).all) < rules.receivers)
      return pass;
    return mute_for_flooding(ctx, sender);
  });

  system.on<LinePosted>([&rules](const LinePosted& line, const Context& ctx) {
    const View sender = ctx.world[line.actor], receiver = ctx.world[line.receiver];
    Commands commands = spend_line(ctx, sender, LastLine::settled);
    if (!counts_as_receiver(rules, sender, receiver)) return commands;
    Correspondents recent = correspondents_but(ctx, sender, receiver);
    recent.all.push_back({receiver.get_or<Character>().id, ctx.now});
    commands.append(Set{sender, std::move(recent)});
    return commands;
  });

  system.fallback<ForgiveLine>([&rules](const ForgiveLine& line, const Context& ctx) -> Commands {
    auto allowance = ctx.world[line.actor].get_or<Allowance>();
    const LastLine last = std::exchange(allowance.last, LastLine::settled);
    if (last == LastLine::settled) return {};
    if (last == LastLine::overheard) {
      if (rules.forgiven_lines == 0 || !has_allowance(allowance.forgiven_from, ctx.now, rules)) return {};
      allowance.forgiven_from = less_one(allowance.forgiven_from, rules.forgiven_lines, ctx.now, rules);
    }
    allowance.counted_from -= rules.line_every.value;
    return {Set{line.actor, allowance}};
  });

  if (rules.muted_can_cast) return;
  system.before<Cast, Conditions>([](const Cast& cast, const Context& ctx) {
    return ctx.world.view(cast.spell).has<Rune>() ? allow : check_voice(ctx.world[cast.actor], ctx.now);
  });
}

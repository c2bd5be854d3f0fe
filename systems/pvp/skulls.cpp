// Attacking an unmarked player gives a white skull, and killing too many a red or a black one.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/maps/zones.hpp"
#include "systems/parties/party.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/pvp/feuds.hpp"
#include "systems/pvp/world_type.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

constexpr Duration day = 24h, week = 7 * day, month = 30 * day;

struct SkullsSettings {
  // If it is not 0, there is one count of kills, which loses one in this time. It is held against the `day`
  // of pvp.red and pvp.black, and the skull lasts until it is back at 0.
  RangedDuration<0, 30LL * 86'400'000> forget_every = 0ms;
};
TESSERA_SETTINGS(SkullsSettings, forget_every)

struct ReviewSkull {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(ReviewSkull, target)

// Ask it to learn whether killing the target now would count against the actor.
struct JudgeKill {
  Entity actor;
  Entity target;
  bool is_unjustified = false;
};
TESSERA_REQUEST(JudgeKill, actor, target, is_unjustified)

bool has_attacked(const View& player, Entity other) {
  const auto* aggressions = player.get<Aggressions>();
  return aggressions != nullptr && std::ranges::count(aggressions->victims, other) > 0;
}

bool is_duel(const World& world, const View& attacker, const View& victim) {
  return is_player(attacker) && is_player(victim) && attacker.handle() != victim.handle() &&
         !are_party_mates(attacker, victim) && !world.at(victim.place().position).has<PvpZone>();
}

// When that one count will be back at 0.
Time all_forgotten(const Kills& kills, Duration forget_every) {
  Time end;
  for (const Kill& kill : kills.all) end = std::max(end, kill.at) + forget_every;
  return end;
}

void count_kill(const Context& ctx, const View& killer, const View& victim, Commands& commands) {
  const auto& rules = ctx.settings<PvpSettings>();
  auto kills = killer.get_or<Kills>();
  kills.all.push_back({ctx.now, victim.get_or<Character>().id});
  const auto within = [&](Duration span) {
    return static_cast<int>(
        std::ranges::count_if(kills.all, [&](const Kill& kill) { return ctx.now - kill.at < span; }));
  };
  KillCounts counts{within(day), within(week), within(month)};
  std::optional<Time> until;
  if (const Duration every = ctx.settings<SkullsSettings>().forget_every; every > 0ms) {
    until = all_forgotten(kills, every);
    counts = {static_cast<int>((*until - ctx.now + every - 1ms) / every)};
  }
  const SkullColour colour = std::max(skull_for(counts, rules), killer.get_or<Skull>().colour);
  const Duration lasts = colour == SkullColour::red ? rules.red_lasts : rules.black_lasts;
  if (colour >= SkullColour::red)
    commands.append(Set{killer, Skull{colour, until.value_or(ctx.now + lasts)}});
  commands.append(Set{killer, std::move(kills)});
  commands.append(Send{
      Notice{killer, fmt::format("Warning! The murder of {} was not justified.", victim.get_or<Name>().text),
             NoticeKind::warning}});
  commands.append(Emit{ReviewSkull{killer}});
}

// Ends what has run out, and sets a timer for the next thing that will.
Commands review(const Context& ctx, const View& player) {
  Commands commands{Unschedule<ReviewSkull>{player}};
  Time next = Time::max();
  const auto has_ended = [&](Time end) {
    if (end > ctx.now) next = std::min(next, end);
    return end <= ctx.now;
  };
  const auto skull = player.get_or<Skull>();
  if (skull.until ? has_ended(*skull.until) : skull.colour == SkullColour::white && !player.has<InFight>())
    commands.append(Unset<Skull>{player});
  if (!player.has<InFight>()) commands.append(Unset<Aggressions>{player});
  auto kills = player.get_or<Kills>();
  std::erase_if(kills.all, [&](const Kill& kill) { return ctx.now - kill.at >= month; });
  for (Kill& kill : kills.all)
    kill.is_open = kill.is_open && !has_ended(kill.at + ctx.settings<PvpSettings>().orange_lasts);
  if (!codec::is_same(kills, player.get_or<Kills>())) commands.append(Set{player, std::move(kills)});
  if (next != Time::max()) commands.append(Schedule{player, next - ctx.now, ReviewSkull{player}});
  return commands;
}

}  // namespace

SkullColour tessera::skull_for(KillCounts kills, const PvpSettings& rules) {
  const auto reaches = [&](const KillCounts& limit) {
    return kills.day >= limit.day || kills.week >= limit.week || kills.month >= limit.month;
  };
  return reaches(rules.black) ? SkullColour::black
         : reaches(rules.red) ? SkullColour::red
                              : SkullColour::none;
}

SkullColour tessera::skull_seen(const View& viewer, const View& creature) {
  if (const auto* skull = creature.get<Skull>(); skull != nullptr && skull->colour != SkullColour::none)
    return skull->colour;
  if (const auto* kills = creature.get<Kills>(); kills != nullptr && viewer.has<Character>()) {
    const auto is_owed = [&](const Kill& kill) {
      return kill.is_open && kill.victim == viewer.get<Character>()->id;
    };
    if (std::ranges::any_of(kills->all, is_owed)) return SkullColour::orange;
  }
  return has_attacked(creature, viewer) && viewer.get_or<Skull>().colour != SkullColour::none
             ? SkullColour::yellow
             : SkullColour::none;
}

TESSERA_SYSTEM(skulls) {
  const auto& rules = system.settings<PvpSettings>();

  system.after<Assault>([](const Assault& assault, const Outcome& outcome, const Context& ctx) -> Commands {
    const View attacker = principal_of(ctx.world, assault.actor), victim = ctx.world[assault.target];
    if (!outcome || !is_duel(ctx.world, attacker, victim) || has_attacked(victim, attacker)) return {};
    Commands commands{Request{EnterFight{attacker, true}}};
    if (has_attacked(attacker, victim) || is_feud(ctx, attacker, victim)) return commands;
    auto aggressions = attacker.get_or<Aggressions>();
    aggressions.victims.push_back(victim);
    commands.append(Set{attacker, std::move(aggressions)});
    commands.append(Set{attacker, HasAggressed{}});
    if (pvp_rules(ctx).world == WorldType::open && attacker.get_or<Skull>().colour == SkullColour::none &&
        skull_seen(attacker, victim) == SkullColour::none)
      commands.append(Set{attacker, Skull{SkullColour::white}});
    return commands;
  });

  const auto is_unjustified = [](const Context& ctx, const View& killer, const View& victim) {
    return is_duel(ctx.world, killer, victim) && pvp_rules(ctx).world == WorldType::open &&
           skull_seen(killer, victim) == SkullColour::none && !has_attacked(victim, killer) &&
           !is_kill_excused(ctx, killer, victim);
  };
  system.before<JudgeKill>([is_unjustified](JudgeKill& kill, const Context& ctx) {
    kill.is_unjustified = is_unjustified(ctx, ctx.world[kill.actor], ctx.world[kill.target]);
    return allow;
  });

  system.on<Died, Character>([&rules, is_unjustified](const Died& died, const Context& ctx) {
    const View victim = ctx.world[died.target], last = principal_of(ctx.world, died.actor);
    auto owed = victim.get_or<Kills>();
    Commands commands;
    for (const View& killer : {last, died.worst != last.handle() ? ctx.world[died.worst] : View()}) {
      if (!is_duel(ctx.world, killer, victim)) continue;
      commands.append(Request{EnterFight{killer, true, rules.block_after_kill}});
      if (is_unjustified(ctx, killer, victim)) count_kill(ctx, killer, victim, commands);
      const auto avenged = std::ranges::find_if(owed.all, [&](const Kill& kill) {
        return kill.is_open && kill.victim == killer.get_or<Character>().id;
      });
      if (avenged != owed.all.end()) avenged->is_open = false;
    }
    if (victim.has<Kills>()) commands.append(Set{victim, std::move(owed)});
    return commands;
  });

  const auto review_it = [](const auto& cause, const Context& ctx) {
    return review(ctx, ctx.world[cause.target]);
  };
  system.on<ReviewSkull, Character>(review_it);
  system.on<Returned>(review_it);
  system.on<Changed<InFight>, Character>([](const Changed<InFight>& change, const Context& ctx) {
    return change.after == nullptr ? review(ctx, ctx.world[change.target]) : Commands();
  });
}

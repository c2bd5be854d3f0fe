// A raid is a timed list of announcements and creatures. Now and then one starts by itself.
#include "server/prelude.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/sessions/online.hpp"
#include "systems/things/messages.hpp"

namespace {

constexpr Duration roll_every = 1min;
constexpr int tries_for_a_tile = 10;

struct RaidHistory {
  static constexpr Traits traits{.saved = false};
  Time last_end;
  std::vector<PrefabId> had;  // since the boot
};
TESSERA_ATTRIBUTE(RaidHistory, last_end, had)

struct RaidRollDue {
  static constexpr Traits traits{.saved = false, .sealed = true};
};
TESSERA_EVENT(RaidRollDue)

struct RaidStepDue {
  static constexpr Traits traits{.saved = false, .sealed = true};
  RaidStep step;
};
TESSERA_EVENT(RaidStepDue, step)

// A creature that finds no room is left out.
struct Invade {
  static constexpr Traits traits{.sealed = true};
  RaidStep step;

  Result<> run(Transaction& transaction) const {
    Dice& dice = transaction.context().dice;
    const Position from = step.at, to = step.to.value_or(from);
    const auto between = [&](int Position::*axis) {
      return dice.between(std::min(from.*axis, to.*axis), std::max(from.*axis, to.*axis));
    };
    for (int count = dice.between(step.count, step.count_most); count > 0; --count) {
      for (int tries = 0; tries < tries_for_a_tile; ++tries) {
        if (transaction.run(Populate{step.creature,
                                     {between(&Position::x), between(&Position::y), between(&Position::z)}}))
          break;
      }
    }
    return {};
  }
};
TESSERA_COMMAND(Invade, step)

}  // namespace

TESSERA_SYSTEM(raids) {
  system.on<Booted>([](const Booted&, const Context&) -> Commands {
    return {Schedule{{}, roll_every, RaidRollDue{}}};
  });

  system.on<RaidRollDue>([](const RaidRollDue& due, const Context& ctx) -> Commands {
    const Prefabs& prefabs = ctx.world.prefabs();
    const auto history = ctx.world.root().get_or<RaidHistory>();
    const Schedule again{{}, roll_every, due};
    for (PrefabId id; prefabs.contains(id); ++id.index) {
      const auto* raid = prefabs[id].attributes.get<Raid>();
      if (raid == nullptr || raid->every <= 0ms || ctx.now - history.last_end < raid->margin) continue;
      if (!raid->repeats && std::ranges::count(history.had, id) > 0) continue;
      if (std::cmp_less(ctx.dice.below(raid->every.count()), roll_every.count()))
        return {again, Emit{StartRaid{id}}};
    }
    return {again};
  });

  system.fallback<StartRaid>([](const StartRaid& start, const Context& ctx) -> Commands {
    const Prefab& prefab = ctx.world.prefabs()[start.raid];
    const auto* raid = prefab.attributes.get<Raid>();
    if (raid == nullptr) return fail("\"{}\" is no raid.", prefab.name);
    auto history = ctx.world.root().get_or<RaidHistory>();
    if (std::ranges::count(history.had, start.raid) == 0) history.had.push_back(start.raid);
    Commands commands;
    for (const RaidStep& step : raid->steps) {
      commands.append(Schedule{{}, step.after, RaidStepDue{step}});
      history.last_end = std::max(history.last_end, ctx.now + std::min<Duration>(step.after, 24h));
    }
    commands.append(Set{ctx.world.root(), std::move(history)});
    return commands;
  });

  system.on<RaidStepDue>([](const RaidStepDue& due, const Context& ctx) {
    Commands commands;
    if (due.step.creature) commands.append(Invade{due.step});
    if (due.step.announcement.empty()) return commands;
    for (const Entity player : players_online(ctx.world))
      commands.append(Send{Notice{player, due.step.announcement, NoticeKind::event}});
    return commands;
  });
}

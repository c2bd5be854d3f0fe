// A kill that gives at least the hunter's level in experience makes soul points come back for a while.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct SoulSettings {
  Duration flows_for = 4min;
};
TESSERA_SETTINGS(SoulSettings, flows_for)

struct SoulFlow {
  static constexpr Traits traits{.coalesced = true};
  Duration until{};
};
TESSERA_ATTRIBUTE(SoulFlow, until)

struct RegainSoul {
  Entity target;
};
TESSERA_EVENT(RegainSoul, target)

}  // namespace

TESSERA_SYSTEM(soul) {
  system.after<GainExperience, Level>([](const GainExperience& gain, const Level& level,
                                         const Outcome& outcome, const Context& ctx) -> Commands {
    if (!outcome || !gain.victim || gain.amount < level.number) return {};
    const View hunter = ctx.world[gain.target];
    Commands commands{
        Set{hunter, SoulFlow{own_time(hunter, ctx.now) + ctx.settings<SoulSettings>().flows_for}}};
    if (!ctx.time_left<RegainSoul>(hunter))
      commands.append(Schedule{hunter, aptitudes_of(ctx.world, hunter).soul_every, RegainSoul{hunter}});
    return commands;
  });

  system.on<RegainSoul, SoulFlow>(
      [](const RegainSoul& due, const SoulFlow& flow, const Context& ctx) -> Commands {
        constexpr Duration lateness_max = 1s;  // of the timers so far, which must not cost the last point
        const View hunter = ctx.world[due.target];
        if (own_time(hunter, ctx.now) > flow.until + lateness_max) return {Unset<SoulFlow>{hunter}};
        const Aptitudes& aptitudes = aptitudes_of(ctx.world, hunter);
        Commands commands{Schedule{hunter, aptitudes.soul_every, due}};
        if (const int points = hunter.get_or<Soul>().points; points < aptitudes.soul_max)
          commands.append(Set{hunter, Soul{points + 1}});
        return commands;
      });
}

// After a use a player must rest a moment. A request that comes early waits its turn.
#include "server/prelude.hpp"
#include "systems/items/use.hpp"
#include "systems/sessions/session.hpp"

namespace {

struct UseSettings {
  RangedDuration<0, 60'000> delay = 200ms;
  RangedDuration<0, 60'000> tool_delay = 1s;
};
TESSERA_SETTINGS(UseSettings, delay, tool_delay)

struct NextUse {
  static constexpr Traits traits{.saved = false};
  Time at;
};
TESSERA_ATTRIBUTE(NextUse, at)

struct UseIsDue {
  static constexpr Traits traits{.saved = false};
  Entity actor;
  Event then;
};
TESSERA_EVENT(UseIsDue, actor)

auto resting(Duration rest) {
  return [rest](const auto& use, const Outcome& outcome, const Context& ctx) -> Commands {
    const View user = ctx.world[use.actor];
    if (!outcome || !user || rest == 0ms) return {};
    return {Set{user, NextUse{std::max(user.get_or<NextUse>().at, ctx.now + rest)}}};
  };
}

}  // namespace

TESSERA_SYSTEM(use_delays) {
  const auto& settings = system.settings<UseSettings>();
  system.after<Use>(resting(settings.delay));
  system.after<UseWith>(resting(settings.tool_delay));

  system.on<WaitToUse, NextUse>(
      [](const WaitToUse& wait, const NextUse& next, const Context& ctx) -> Commands {
        if (next.at <= ctx.now) return {Unschedule<UseIsDue>{wait.actor}, Emit{wait.then}};
        return {Unschedule<UseIsDue>{wait.actor},
                Schedule{wait.actor, next.at - ctx.now, UseIsDue{wait.actor, wait.then}}};
      });
  system.on<UseIsDue>([](const UseIsDue& due, const Context&) -> Commands {
    return {Emit{WaitToUse{due.actor, due.then}}};
  });

  // What the last session asked for is not this one's wish.
  system.after<LogIn>([](const LogIn& login, const Outcome&, const Context&) -> Commands {
    return {Unschedule<UseIsDue>{login.actor}};
  });
}

// Timers stand still while their owner is offline, so one that never comes measures a character's own time.
#include "systems/time/own_time.hpp"

#include "server/prelude.hpp"
#include "systems/sessions/session.hpp"

namespace {

constexpr Duration lifetime = 24h * 365 * 50;

struct LifetimeOver {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(LifetimeOver)

}  // namespace

TESSERA_SYSTEM(own_time) {
  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) -> Commands {
    if (!outcome) return {};
    const auto left = ctx.time_left<LifetimeOver>(login.actor);
    Commands commands{Set{login.actor, OwnClock{ctx.now - (lifetime - left.value_or(lifetime)), ctx.now}}};
    if (!left) commands.append(Schedule{login.actor, lifetime, LifetimeOver{}});
    return commands;
  });
}

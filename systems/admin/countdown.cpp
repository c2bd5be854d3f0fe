// A shutdown is announced more often as it comes nearer.
#include "server/engine/vitals.hpp"
#include "server/prelude.hpp"
#include "systems/admin/opening.hpp"
#include "systems/admin/words.hpp"

namespace {

constexpr std::array<Duration, 11> countdown_marks{6h,   1h,   30min, 15min, 10min, 5min,
                                                   2min, 1min, 30s,   10s,   0s};
constexpr Duration last_call = 1min;

struct CountDown {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Duration left{};
};
TESSERA_EVENT(CountDown, left)

std::string time_in_words(Duration left) {
  const auto so_many = [](std::int64_t count, const char* unit) {
    return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
  };
  if (left % 1h == 0s) return so_many(left / 1h, "hour");
  if (left % 1min == 0s || left > 5min) return so_many(left / 1min, "minute");
  return so_many(std::chrono::ceil<std::chrono::seconds>(left).count(), "second");
}

}  // namespace

TESSERA_SYSTEM(shutdown) {
  system.fallback<ShutDown>([](const ShutDown& order, const Context& ctx) -> Commands {
    const Entity world = ctx.world.root();
    return {Unschedule<CountDown>{world}, Set{world, ShuttingDown{ctx.now + order.after.value, order.reason}},
            Emit{CountDown{order.after}}};
  });

  system.fallback<CancelShutdown>([](const CancelShutdown&, const Context& ctx) -> Commands {
    const View world = ctx.world.root();
    if (!world.has<ShuttingDown>()) return refuse("No shutdown is under way.");
    Commands commands = admin::tell_everybody(ctx.world, "The shutdown has been called off.");
    commands.append(Unschedule<CountDown>{world});
    commands.append(Unset<ShuttingDown>{world});
    return commands;
  });

  system.on<CountDown>([](const CountDown& count, const Context& ctx) -> Commands {
    const auto* shutdown = ctx.world.root().get<ShuttingDown>();
    if (shutdown == nullptr) return {};
    const std::string when = count.left > 0s ? "in " + time_in_words(count.left) : "now";
    log::info("shutting down {}", when);
    Commands commands = admin::tell_everybody(
        ctx.world, admin::with_reason(fmt::format("The server shuts down {}.", when), shutdown->reason));
    const auto* next =
        std::ranges::find_if(countdown_marks, [&](Duration mark) { return mark < count.left; });
    if (next != countdown_marks.end())
      commands.append(Schedule{ctx.world.root(), count.left - *next, CountDown{*next}});
    if (next == countdown_marks.end()) commands.append(Send{StopServer{}});
    return commands;
  });

  system.before<LogIn, Offline>([](const LogIn& login, const Context& ctx) -> Verdict {
    const auto* shutdown = ctx.world.root().get<ShuttingDown>();
    if (shutdown == nullptr || shutdown->at > ctx.now + last_call || is_staff(ctx.world[login.actor]))
      return allow;
    return refuse(admin::with_reason("The server is about to shut down.", shutdown->reason));
  });
}

// Tells a player which systems have taken the most time. It only sends, since no rule may depend on that.
#include "server/engine/system_times.hpp"
#include "server/prelude.hpp"
#include "systems/things/messages.hpp"

namespace {

struct ShowSlowSystems {
  Entity actor;
  Ranged<1, 50> count = 10;
};
TESSERA_REQUEST(ShowSlowSystems, actor, count)

using Entry = std::pair<std::string, SystemTimes::Account>;

std::string line_of(const Entry& entry) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  const auto& [name, account] = entry;
  return fmt::format("{}: {:.1f} ms, calls {}, longest {:.2f} ms, errors {}", name,
                     Milliseconds(account.time).count(), account.calls, Milliseconds(account.longest).count(),
                     account.failures);
}

}  // namespace

TESSERA_SYSTEM(slow_systems) {
  const auto& times = system.service<SystemTimes>();

  system.fallback<ShowSlowSystems>([&times](const ShowSlowSystems& show, const Context&) {
    std::vector<Entry> all(times.all().begin(), times.all().end());
    std::ranges::stable_sort(all, std::greater(), [](const Entry& entry) { return entry.second.time; });
    all.resize(std::min(all.size(), static_cast<std::size_t>(show.count.value)));
    Commands commands;
    for (const Entry& entry : all) commands.append(Send{Notice{show.actor, line_of(entry)}});
    return commands;
  });
}

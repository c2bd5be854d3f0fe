// Takes the figures, and answers the calls that ask for them.
#include "systems/admin/monitor.hpp"

#include <unistd.h>

#include <fstream>

#include "server/base/calendar.hpp"
#include "server/prelude.hpp"
#include "systems/admin/calls.hpp"
#include "systems/admin/opening.hpp"
#include "systems/admin/traffic.hpp"
#include "systems/net/settings.hpp"
#include "systems/sessions/online.hpp"

namespace tessera::admin {

std::uint64_t resident_bytes() {
  std::uint64_t all = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> all >> resident;
  return resident * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

namespace {

constexpr Duration sampling_pace = 1s;

struct Sampler {
  std::optional<Time> next;  // none until the world is served
  Time booted;
  std::map<std::string_view, std::uint64_t> refusals;
};

void read_opening(const World& world, Figures& figures) {
  const auto* closed = world.root().get<ClosedToPlayers>();
  const auto* shutdown = world.root().get<ShuttingDown>();
  figures.closed = closed != nullptr ? std::optional(closed->reason) : std::nullopt;
  figures.shutdown = shutdown != nullptr ? std::optional(shutdown->at) : std::nullopt;
}

Value tell_status(const Figures& figures, const Vitals& vitals, const std::string& world_name) {
  static constexpr std::array phases{"starting", "running", "paused", "stopping"};
  return object({{"name", write_value(world_name)},
                 {"version", Value::of_text(TESSERA_VERSION)},
                 {"phase", Value::of_text(phases.at(static_cast<std::size_t>(vitals.phase.load())))},
                 {"booted", write_value(format_time(figures.booted))},
                 {"players", write_value(figures.latest.players)},
                 {"closed", write_value(figures.closed)},
                 {"shutdown", figures.shutdown ? write_value(format_time(*figures.shutdown)) : Value()},
                 {"held_seconds", write_value(seconds_in(vitals.held_for()))},
                 {"journal_lag_seconds", write_value(seconds_in(figures.latest.journal_lag))},
                 {"memory_bytes", write_value(resident_bytes())}});
}

Value tell_load(const std::deque<Sample>& samples, std::size_t count) {
  Value list = Value::list();
  for (std::size_t index = samples.size() > count ? samples.size() - count : 1; index < samples.size();
       ++index) {
    const Sample &last = samples[index - 1], &sample = samples[index];
    const double length = seconds_in(std::max(sample.time - last.time, sampling_pace));
    const auto rate = [&](std::uint64_t Sample::*bytes) {
      return write_value(static_cast<double>(sample.*bytes - last.*bytes) / length);
    };
    list.push(object(
        {{"time", write_value(format_time(sample.time))},
         {"players", write_value(sample.players)},
         {"busy", write_value(std::min(seconds_in(sample.turns.time - last.turns.time) / length, 1.0))},
         {"longest_turn_seconds", write_value(seconds_in(sample.turns.longest))},
         {"journal_lag_seconds", write_value(seconds_in(sample.journal_lag))},
         {"bytes_in", rate(&Sample::bytes_in)},
         {"bytes_out", rate(&Sample::bytes_out)}}));
  }
  return list;
}

Value tell_systems(std::vector<SystemTimes::Account> systems) {
  std::ranges::stable_sort(systems, std::greater(), &SystemTimes::Account::time);
  Value list = Value::list();
  for (const auto& account : systems) {
    list.push(object({{"name", Value::of_text(account.system)},
                      {"seconds", write_value(seconds_in(account.time))},
                      {"calls", write_value(account.calls)},
                      {"longest_seconds", write_value(seconds_in(account.longest))},
                      {"errors", write_value(account.failures)}}));
  }
  return list;
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_monitor) {
  using namespace admin;
  auto& monitor = system.service<Monitor>();
  auto& sampler = system.service<Sampler>();
  auto& vitals = system.service<Vitals>();
  const World& world = system.world();

  system.on_serve([&](TaskPool&) {
    sampler.next = Time();
    return Result<>();
  });
  system.on_idle([&, &times = system.service<SystemTimes>(), &traffic = system.service<Traffic>()](Time now) {
    if (!sampler.next || now < *sampler.next) return sampler.next;
    if (sampler.booted == Time()) sampler.booted = now;
    Figures figures{.booted = sampler.booted,
                    .latest = {now, players_online(world).size(), vitals.take_turns(), vitals.journal_lag(),
                               traffic.bytes_in, traffic.bytes_out},
                    .refusals = sampler.refusals};
    for (const auto& [name, account] : times.all()) {
      if (account.calls > 0) figures.systems.push_back(account);
    }
    read_opening(world, figures);
    monitor.publish(std::move(figures));
    return sampler.next = now + sampling_pace;
  });
  system.observe<Refused>([&](const Refused& refused, const Sight&) {
    if (refused.cause.has_value()) ++sampler.refusals[refused.cause.type()->name];
  });
  const auto follow = [&](const auto&, const Sight&) {
    monitor.amend(std::bind_front(read_opening, std::cref(world)));
  };
  system.observe<Changed<ClosedToPlayers>>(follow);
  system.observe<Changed<ShuttingDown>>(follow);

  auto& calls = system.service<Calls>();
  calls.add_report("status", [&, &name = system.settings<NetSettings>().world_name](Arguments&) {
    return tell_status(monitor.figures(), vitals, name);
  });
  calls.add_report("load", [&](Arguments& given) {
    const auto count = given.get_or<Ranged<1, Monitor::samples_max>>("count", Monitor::samples_max);
    return tell_load(monitor.samples(), static_cast<std::size_t>(count.value));
  });
  calls.add_report("systems", [&](Arguments&) { return tell_systems(monitor.figures().systems); });
}

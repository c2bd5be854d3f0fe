#include "systems/admin/metrics.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>
#include <sys/resource.h>

#include <limits>

#include "server/base/log_output.hpp"
#include "server/content/core_settings.hpp"
#include "systems/admin/backups.hpp"
#include "systems/admin/monitor.hpp"
#include "systems/admin/traffic.hpp"

namespace tessera::admin {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricType;

class Exposition {
 public:
  // Of the values that follow.
  Exposition& family(MetricType type, std::string name, std::string help) {
    families_.push_back({std::move(name), std::move(help), type, {}});
    return *this;
  }
  Exposition& gauge(const std::string& name, std::string help) {
    return family(MetricType::Gauge, "tessera_" + name, std::move(help));
  }
  Exposition& counter(const std::string& name, std::string help) {
    return family(MetricType::Counter, "tessera_" + name + "_total", std::move(help));
  }

  template <class Number>
  Exposition& value(Number number, const char* label = nullptr, std::string_view text = {}) {
    ClientMetric& metric = add();
    metric.counter.value = metric.gauge.value = static_cast<double>(number);
    if (label != nullptr) metric.label.push_back({label, std::string(text)});
    return *this;
  }
  ClientMetric& add() { return families_.back().metric.emplace_back(); }

  std::string text() const { return prometheus::TextSerializer().Serialize(families_); }

 private:
  std::vector<prometheus::MetricFamily> families_;
};

void expose_loop(Exposition& out, const Figures& figures, const Vitals& vitals) {
  const Vitals::Turns& turns = figures.latest.turns;
  auto& histogram =
      out.family(MetricType::Histogram, "tessera_loop_turn_seconds",
                 "The length of each turn of the loop, which is the longest that an input waits.")
          .add()
          .histogram;
  for (std::size_t index = 0; index < turns.counts.size(); ++index) {
    const bool is_last = index == Vitals::turn_bounds.size();
    histogram.bucket.push_back(
        {histogram.sample_count += turns.counts.at(index),
         is_last ? std::numeric_limits<double>::infinity() : seconds_in(Vitals::turn_bounds.at(index))});
  }
  histogram.sample_sum = seconds_in(turns.time);
  out.gauge("loop_held_seconds", "How long the turn in hand has lasted.")
      .value(seconds_in(vitals.held_for()));
  out.gauge("paused", "1 while the world waits for its disk.").value(vitals.phase == Vitals::Phase::paused);
  out.gauge("journal_lag_seconds", "How long the oldest change that is not durable has waited for the disk.")
      .value(seconds_in(figures.latest.journal_lag));
}

void expose_systems(Exposition& out, const Figures& figures) {
  out.counter("system_seconds", "The time for which each system has held the loop.");
  for (const auto& account : figures.systems) out.value(seconds_in(account.time), "system", account.system);
  out.counter("system_calls", "The effects that each system has run.");
  for (const auto& account : figures.systems) out.value(account.calls, "system", account.system);
  out.counter("system_errors", "The effects that have failed, and were rolled back.");
  for (const auto& account : figures.systems) out.value(account.failures, "system", account.system);
  out.counter("refusals", "The requests and commands that rules have refused.");
  for (const auto& [event, count] : figures.refusals) out.value(count, "event", event);
}

void expose_traffic(Exposition& out, const Traffic& traffic) {
  const std::uint64_t closed = traffic.closed;
  out.gauge("connections", "Open, on all ports.").value(traffic.opened - closed);
  out.counter("network_bytes", "On all ports.")
      .value(traffic.bytes_in.load(), "direction", "in")
      .value(traffic.bytes_out.load(), "direction", "out");
  out.counter("connection_refusals", "Connections that passed a limit, or sent what makes no sense.")
      .value(traffic.turned_away.load(), "how", "turned_away")
      .value(traffic.dropped.load(), "how", "dropped");
}

void expose_process(Exposition& out, const Figures& figures) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](const timeval& time) { return seconds_in(time.tv_sec * 1s + time.tv_usec * 1us); };
  out.family(MetricType::Counter, "process_cpu_seconds_total", "Of all threads, in the kernel too.")
      .value(seconds(usage.ru_utime) + seconds(usage.ru_stime));
  out.family(MetricType::Gauge, "process_resident_memory_bytes", "The memory in use.")
      .value(resident_bytes());
  out.family(MetricType::Gauge, "process_start_time_seconds", "When the world began to run, since 1970.")
      .value(seconds_in(figures.booted.time_since_epoch()));
  out.counter("log_lines", "The lines that have been logged.");
  for (const log::Level level : {log::Level::info, log::Level::warning, log::Level::error})
    out.value(log::count_of(level), "level", write_value(level).text);
}

}  // namespace

std::function<std::string()> metrics_of(System& system) {
  return [&monitor = system.service<Monitor>(), &vitals = system.service<Vitals>(),
          &traffic = system.service<Traffic>(), &backups = system.service<BackupTally>()] {
    const Figures figures = monitor.figures();
    Exposition out;
    out.gauge("players", "Characters in the world.").value(figures.latest.players);
    out.gauge("closed", "1 while only staff may log in.").value(figures.closed.has_value());
    out.gauge("last_backup_timestamp_seconds", "Of the newest backup, since 1970; 0 if there is none.")
        .value(seconds_in(backups.newest.load().time_since_epoch()));
    out.counter("backup_failures", "Backups that could not be made.").value(backups.failures.load());
    expose_loop(out, figures, vitals);
    expose_systems(out, figures);
    expose_traffic(out, traffic);
    expose_process(out, figures);
    return out.text();
  };
}

}  // namespace tessera::admin

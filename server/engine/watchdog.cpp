#include "server/engine/watchdog.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

#include "server/base/log.hpp"

namespace tessera {
namespace {

// A turn may be long by one slow effect or by many quick ones, so the loop is looked at several times.
constexpr int looks_per_patience = 10;

std::string culprit_among(const std::map<std::string_view, int>& sightings) {
  const std::string_view name =
      std::ranges::max_element(sightings, {}, [](const auto& entry) { return entry.second; })->first;
  return name.empty() ? "the engine itself" : fmt::format("the system {}", name);
}

void keep_watch(const std::stop_token& stop, const Vitals& vitals, const SystemTimes& times,
                Duration patience) {
  std::mutex mutex;
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex);
  std::map<std::string_view, int> sightings;
  const Duration pace = patience / looks_per_patience;
  Duration limit = patience, held{};
  while (!stopped.wait_for(lock, stop, pace, [&] { return stop.stop_requested(); })) {
    const Duration before = std::exchange(held, std::chrono::floor<Duration>(vitals.held_for()));
    if (held < std::max(pace, before)) {
      if (std::exchange(limit, patience) > patience) log::warning("the world goes on");
      sightings.clear();
      continue;
    }
    ++sightings[times.running()];
    if (held < limit) continue;
    log::warning("the world has stood still for {:.1f} s, held mostly by {} (server.watchdog)",
                 std::chrono::duration<double>(held).count(), culprit_among(sightings));
    limit = 2 * held;
  }
}

}  // namespace

Watchdog::Watchdog(const Vitals& vitals, const SystemTimes& times, Duration patience)
    : thread_(keep_watch, std::cref(vitals), std::cref(times), patience) {}

}  // namespace tessera

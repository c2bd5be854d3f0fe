// How the loop of a served world fares. A service: for reports, never for rules to act on.
#pragma once

#include <array>
#include <atomic>
#include <functional>

#include "server/reflect/type.hpp"

namespace tessera {

// Send this, and the server stops as it does on SIGTERM.
struct StopServer {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(StopServer)

// A turn takes all the inputs and timers that are due, so its length is the longest that an input waits.
class Vitals {
 public:
  using Clock = std::chrono::steady_clock;
  enum class Phase : std::uint8_t { starting, running, paused, stopping };

  static constexpr std::array<Clock::duration, 13> turn_bounds{100us, 250us, 1ms,   2500us, 5ms, 10ms, 25ms,
                                                               50ms,  100ms, 250ms, 1s,     5s,  30s};
  struct Turns {
    std::array<std::uint64_t, turn_bounds.size() + 1> counts{};  // the last is for those beyond the bounds
    Clock::duration time{};
    Clock::duration longest{};  // since the last `take_turns`
  };

  // For any thread.
  std::atomic<Phase> phase = Phase::starting;
  // Of the turn in hand; 0 while the loop waits.
  Clock::duration held_for() const {
    const Clock::time_point start = turn_start_.load(std::memory_order_relaxed);
    return start == Clock::time_point() ? Clock::duration() : Clock::now() - start;
  }

  // The rest is for the simulation thread.
  std::function<Duration()> journal_lag = [] { return Duration(); };

  void begin_turn() { turn_start_.store(Clock::now(), std::memory_order_relaxed); }
  void end_turn() {
    const Clock::duration length = held_for();
    turn_start_.store({}, std::memory_order_relaxed);
    ++turns_.counts.at(
        static_cast<std::size_t>(std::ranges::lower_bound(turn_bounds, length) - turn_bounds.begin()));
    turns_.time += length;
    turns_.longest = std::max(turns_.longest, length);
  }
  Turns take_turns() {
    const Turns taken = turns_;
    turns_.longest = {};
    return taken;
  }

 private:
  std::atomic<Clock::time_point> turn_start_;
  Turns turns_;
};

}  // namespace tessera

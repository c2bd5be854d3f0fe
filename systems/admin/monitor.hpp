// The figures of a served world, taken once a second. Any thread can read them, also while the world stands
// still.
#pragma once

#include <deque>
#include <mutex>

#include "server/engine/system_times.hpp"
#include "server/engine/vitals.hpp"

namespace tessera::admin {

// Its counts run from the boot.
struct Sample {
  Time time;
  std::size_t players = 0;
  Vitals::Turns turns;
  Duration journal_lag{};
  std::uint64_t bytes_in = 0;
  std::uint64_t bytes_out = 0;
};

struct Figures {
  Time booted;
  Sample latest;
  std::vector<SystemTimes::Account> systems;
  std::map<std::string_view, std::uint64_t> refusals;  // by the event that was refused
  std::optional<std::string> closed;                   // with its reason
  std::optional<Time> shutdown;
};

class Monitor {
 public:
  static constexpr std::size_t samples_max = 900;

  void publish(Figures figures) {
    const std::scoped_lock lock(mutex_);
    if (samples_.size() == samples_max) samples_.pop_front();
    samples_.push_back(figures.latest);
    std::swap(figures_, figures);
  }
  void amend(const std::function<void(Figures&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(figures_);
  }

  Figures figures() const {
    const std::scoped_lock lock(mutex_);
    return figures_;
  }
  std::deque<Sample> samples() const {
    const std::scoped_lock lock(mutex_);
    return samples_;
  }

 private:
  mutable std::mutex mutex_;
  Figures figures_;
  std::deque<Sample> samples_;
};

inline double seconds_in(std::chrono::duration<double> length) { return length.count(); }

// 0 if the system does not say.
std::uint64_t resident_bytes();

}  // namespace tessera::admin

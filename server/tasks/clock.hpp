// The engine's clock: the real one, or one that moves only when told to.
#pragma once

#include <atomic>
#include <optional>

#include "server/base/time.hpp"

namespace tessera {

class Clock {
 public:
  explicit Clock(std::optional<Time> virtual_start)
      : is_virtual_(virtual_start.has_value()),
        origin_(virtual_start.value_or(std::chrono::floor<Duration>(std::chrono::system_clock::now()))) {}

  bool is_virtual() const { return is_virtual_; }

  // The calendar's time at boot plus steady time since, so that it never jumps. Any thread may ask.
  Time now() const {
    if (is_virtual_) return origin_.load();
    return origin_.load() + std::chrono::floor<Duration>(std::chrono::steady_clock::now() - started_);
  }

  // When the real clock will show `time`.
  std::chrono::steady_clock::time_point steady(Time time) const { return started_ + (time - origin_.load()); }

  // Moves a virtual clock forward.
  void advance_to(Time time) {
    if (is_virtual_ && time > origin_.load()) origin_ = time;
  }

 private:
  bool is_virtual_;
  std::atomic<Time> origin_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace tessera

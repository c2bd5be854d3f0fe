// Time in microseconds, comparable with the kernel's stamps on packets.
#pragma once

#include <cstdint>
#include <ctime>

namespace loadgen {

using Micros = std::int64_t;
inline constexpr Micros millisecond = 1000, second = 1000 * millisecond;

inline Micros to_micros(timespec time) { return time.tv_sec * second + time.tv_nsec / 1000; }

inline Micros now(clockid_t clock = CLOCK_MONOTONIC) {
  timespec time{};
  clock_gettime(clock, &time);
  return to_micros(time);
}

}  // namespace loadgen

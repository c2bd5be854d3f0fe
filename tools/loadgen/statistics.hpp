// What a run measures: latencies, tallies of actions, and a process's CPU time and memory.
#pragma once

#include "tools/loadgen/clock.hpp"
#include "tools/loadgen/json.hpp"
#include "tools/loadgen/wire.hpp"

namespace loadgen {

// A process's use so far, all threads together. All zero if it is gone or pid is 0.
struct Usage {
  double user = 0, sys = 0, rss_mb = 0;
  double cpu() const { return user + sys; }

  static Usage of(int pid);
};

// A histogram with buckets 1% wide.
struct Latencies {
  u64 count = 0, punctual = 0;
  Micros longest = 0;
  std::array<u64, 2600> buckets{};

  void add(Micros time);
  double quantile_ms(double share) const;
};

// One kind of action. An action belongs to the window if it fell due in it.
struct Tally {
  u64 due = 0, refused = 0;
  Latencies confirmed;
};

Json summary(const Latencies& times);
Json summary(const Tally& tally);

}  // namespace loadgen

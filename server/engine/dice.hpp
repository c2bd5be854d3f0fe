// The only randomness that rules have. One seed gives one sequence, on any machine.
#pragma once

#include <cstdint>
#include <limits>

namespace tessera {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  // SplitMix64, since the standard library's distributions differ from one implementation to the next.
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  // Each of 0 to count - 1 is as likely. A count of 0 gives 0.
  std::uint64_t below(std::uint64_t count) {
    if (count == 0) return 0;
    const std::uint64_t fair_end = std::numeric_limits<std::uint64_t>::max() / count * count;
    std::uint64_t bits = next();
    while (bits >= fair_end) bits = next();
    return bits % count;
  }

  // Both ends included.
  int between(int least, int most) {
    if (most <= least) return least;
    const auto count = static_cast<std::uint64_t>(std::int64_t{most} - least + 1);
    return static_cast<int>(least + static_cast<std::int64_t>(below(count)));
  }

  bool chance(int percent) { return between(1, 100) <= percent; }

 private:
  std::uint64_t state_;
};

}  // namespace tessera

// An allowance of acts that comes back with time. All its state is one Time, which starts at zero.
#pragma once

#include <algorithm>
#include <optional>

#include "server/base/time.hpp"

namespace tessera {

struct Ration {
  int most = 1;
  Duration every{};

  // `counted_from` is when it had none left. Gives that as it is after one more act, unless none is left now.
  std::optional<Time> spend(Time counted_from, Time now) const {
    const Time next = std::max(counted_from, now - most * every) + every;
    return most > 0 && next <= now ? std::optional(next) : std::nullopt;
  }
};

}  // namespace tessera

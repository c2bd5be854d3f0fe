// A character's own clock, which stands still while it is offline or the server is down.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// Set at each login.
struct OwnClock {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Time zero;
  Time login;
};
TESSERA_ATTRIBUTE(OwnClock, zero, login)

// For a character in the world, how long it has played. Anything else goes by the world's clock.
inline Duration own_time(const View& creature, Time now) { return now - creature.get_or<OwnClock>().zero; }

}  // namespace tessera

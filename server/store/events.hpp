// What systems and the store say to each other.
#pragma once

#include "server/world/keeping.hpp"

namespace tessera {

// Emit this to have the entity with that Shelf in memory, if there is one, when `then` is dispatched.
// If it cannot be read, a Refused comes instead, whose cause is `then`.
struct Fetch {
  std::string key;
  Event then;
};
TESSERA_EVENT(Fetch, key, then)

// At boot, for each saved thing that lies on a tile where play has put it. The map may have changed since.
struct Restored {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::string owner;  // the Shelf of whoever last put it there, if anyone did
};
TESSERA_EVENT(Restored, target, owner)

// A saved thing that is parked because the pack has changed under it. A system finds it a new place.
struct Displaced {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string owner;  // a Shelf, or nothing
  std::string from;   // in words
  std::string why;
};
TESSERA_ATTRIBUTE(Displaced, owner, from, why)

// Too much is unsaved. Until Resumed, timers stand still and inputs wait, but for fleeting ones.
struct Paused {
  static constexpr Traits traits{.sealed = true};
  std::string reason;  // for players
};
TESSERA_EVENT(Paused, reason)

struct Resumed {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(Resumed)

}  // namespace tessera

// Closing the world to players, and shutting it down.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// On the world: only staff may log in. It outlasts a restart.
struct ClosedToPlayers {
  std::string reason;
};
TESSERA_ATTRIBUTE(ClosedToPlayers, reason)

// On the world. In its last minute, only staff may log in.
struct ShuttingDown {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Time at;
  std::string reason;
};
TESSERA_ATTRIBUTE(ShuttingDown, at, reason)

struct CloseWorld {
  Entity actor;
  std::string reason;
  bool kicks = false;  // those who play, but for staff
};
TESSERA_REQUEST(CloseWorld, actor, reason, kicks)

struct OpenWorld {
  Entity actor;
};
TESSERA_REQUEST(OpenWorld, actor)

// Counts down for all players, and then stops the server. It replaces a countdown that is under way.
struct ShutDown {
  Entity actor;
  RangedDuration<0, 86'400'000> after = 0s;
  std::string reason;
};
TESSERA_REQUEST(ShutDown, actor, after, reason)

struct CancelShutdown {
  Entity actor;
};
TESSERA_REQUEST(CancelShutdown, actor)

}  // namespace tessera

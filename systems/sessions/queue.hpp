// The limit on players, and the queue of those who wait for a place.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Asked before each login from outside, with the character in memory. A refusal turns its player away.
struct ClaimPlace {
  Entity actor;
  bool is_exempt = false;     // from the limit
  bool is_preferred = false;  // it waits ahead of those who are not
  int place = 0;              // in the queue, from 1; with 0 it may come in
  Duration retry_after{};
};
TESSERA_REQUEST(ClaimPlace, actor, is_exempt, is_preferred, place, retry_after)

// Send it for a claim that has to wait. Its place is then kept until a little after the next try is due.
struct Queued {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  bool is_preferred = false;
  Duration retry_after{};
};
TESSERA_EVENT(Queued, actor, is_preferred, retry_after)

}  // namespace tessera

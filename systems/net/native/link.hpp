// What passes between a native client's connection and the simulation. Link::deliver takes one serialised
// ServerMessage, and the end of a connection is net::Disconnected.
#pragma once

#include "systems/net/link.hpp"

namespace tessera::native::v1 {
class Request;
}

namespace tessera::net {

// A connection has proved its right to a character.
struct NativeAdmitted {
  static constexpr Traits traits{.fleeting = true, .sealed = true};
  std::shared_ptr<Link> link;
  CharacterEntry character;
  AccountStanding standing;
  std::string session_key;
};
TESSERA_EVENT(NativeAdmitted)

// A connection asks for a session that has lost its own. Nothing of this has been checked.
struct NativeResuming {
  static constexpr Traits traits{.fleeting = true, .sealed = true};
  std::shared_ptr<Link> link;
  std::string token;
  std::uint64_t received = 0;
};
TESSERA_EVENT(NativeResuming)

struct NativePayload {
  static constexpr Traits traits{.fleeting = true, .sealed = true};
  std::shared_ptr<Link> link;
  std::shared_ptr<const native::v1::Request> request;  // never null
};
TESSERA_EVENT(NativePayload)

}  // namespace tessera::net

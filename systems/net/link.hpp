// What passes between a classic client's connection and the simulation.
#pragma once

#include <memory>

#include "protocol/classic/client_messages.hpp"
#include "systems/accounts/authenticator.hpp"

namespace tessera::net {

// The way to one client: a socket, or in tests a model of the client. It is called on its lane only.
class Link {
 public:
  virtual ~Link() = default;
  virtual std::size_t lane() const = 0;
  virtual std::string peer() const = 0;
  // Whole messages, to go in one frame.
  virtual void deliver(classic::ByteView payload) = 0;
  // After what has been delivered.
  virtual void hang_up() = 0;

  // Set before the link is Admitted, and never again.
  bool is_otclient = false;
};

// One message, by itself.
template <class Message>
classic::Bytes encoded(const classic::Version& version, const Message& message) {
  classic::Bytes bytes;
  classic::Writer out(bytes);
  encode(out, version, message);
  return bytes;
}

// A connection has proved its right to a character.
struct Admitted {
  static constexpr Traits traits{.fleeting = true, .sealed = true};
  std::shared_ptr<Link> link;
  const classic::Version* version = nullptr;
  CharacterEntry character;
  AccountStanding standing;
};
TESSERA_EVENT(Admitted)

struct Payload {
  static constexpr Traits traits{.fleeting = true, .sealed = true};
  std::shared_ptr<Link> link;
  classic::ClientMessage message;
};
TESSERA_EVENT(Payload)

struct Disconnected {
  static constexpr Traits traits{.sealed = true};
  std::shared_ptr<Link> link;
};
TESSERA_EVENT(Disconnected)

}  // namespace tessera::net

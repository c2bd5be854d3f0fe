// What the native handshake asks of the accounts. Each call blocks, so it belongs in `offload`.
#pragma once

#include "protocol/native/codec.hpp"
#include "systems/net/native/transport/desk.hpp"

namespace tessera::net {

// For each message that Account answers. `key` is that of the last Account.
LoginResult<Authenticator::Admission> ask_for_account(const NativeDesk& desk,
                                                      const tessera::native::v1::ClientMessage& said,
                                                      const std::string& key, const LoginAttempt& attempt);

struct Seat {
  CharacterEntry character;
  AccountStanding standing;
};

LoginResult<Seat> find_seat(Authenticator& accounts, const std::string& session_key, const std::string& name,
                            const LoginAttempt& attempt);

}  // namespace tessera::net

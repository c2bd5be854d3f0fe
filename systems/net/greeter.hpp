// What the login server and the game server share: reading a client's first packet, and judging it.
#pragma once

#include "protocol/classic/hello.hpp"
#include "systems/accounts/authenticator.hpp"

namespace tessera::net {

inline constexpr std::uint16_t served_version = 1098;

// A client waits this long for the verdict on its password, behind others' perhaps.
inline constexpr Duration verdict_timeout = 60s;

// Decodes the first frame. It takes RSA's time, so it belongs in `offload`. The error is for the log.
Result<classic::Hello> read_hello(const classic::Bytes& frame, classic::HelloKind expected);

// The error is for the player.
Result<> check_version(const classic::Hello& hello);

// The accounts, opened once for both servers when the first of them starts to listen.
class SharedAuthenticator {
 public:
  Result<std::shared_ptr<Authenticator>> get(const Settings& settings);

 private:
  std::shared_ptr<Authenticator> authenticator_;
};

}  // namespace tessera::net

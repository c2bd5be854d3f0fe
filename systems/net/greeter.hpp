// What the login server and the game servers share: reading a client's first packet, and judging it.
#pragma once

#include "protocol/classic/hello.hpp"
#include "systems/accounts/authenticator.hpp"
#include "systems/net/versions.hpp"

namespace tessera::net {

// A client waits this long for the verdict on its password, behind others' perhaps.
inline constexpr Duration verdict_timeout = 60s;

// Immutable, so any number of threads may use one.
class Greeter {
 public:
  // The error is for the operator.
  static Result<Greeter> make(const Settings& settings);

  const Versions& served() const { return served_; }

  // Decodes the first frame. It takes RSA's time, so it belongs in `offload`. The error is for the log.
  Result<classic::Hello> read_hello(const classic::Bytes& frame, classic::HelloKind expected) const;

  // The error is for the player.
  Result<> check_version(const classic::Hello& hello) const;

 private:
  Versions served_;
  Versions originals_;
  classic::RsaKey rsa_ = classic::RsaKey::standard();
};

// The operator's key, or the standard one. The error names the setting.
Result<classic::RsaKey> rsa_key_of(const Settings& settings);

// With the account and the password of that first packet. The error is for the player.
LoginResult<Authenticator::Admission> log_in(Authenticator& accounts, const classic::Hello& hello,
                                             const LoginAttempt& attempt);

// The accounts, opened once for all servers when the first of them starts to listen.
class SharedAuthenticator {
 public:
  Result<std::shared_ptr<Authenticator>> get(const Settings& settings);

 private:
  std::shared_ptr<Authenticator> authenticator_;
};

}  // namespace tessera::net

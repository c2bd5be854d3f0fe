// What the native protocol's two ports share.
#pragma once

#include "server/engine/system.hpp"
#include "systems/accounts/creature_names.hpp"
#include "systems/accounts/sign_up_settings.hpp"
#include "systems/net/greeter.hpp"
#include "systems/net/native/transport/message_link.hpp"
#include "systems/net/native/transport/tls.hpp"
#include "systems/net/settings.hpp"

namespace tessera::net {

struct NativeDesk {
  std::shared_ptr<Authenticator> accounts;
  NetSettings settings;
  TlsIdentity tls;
  bool is_premium_free = false;
  SignUpSettings sign_up;
  std::shared_ptr<const CreatureNames> creature_names;

  void await_hello(ByteStream& stream) const;
};

// The desk, set up once when the first of them starts to listen.
class SharedNativeDesk {
 public:
  static SharedNativeDesk& of(System& system) { return system.service<SharedNativeDesk>(system); }
  explicit SharedNativeDesk(System& system);

  Result<std::shared_ptr<const NativeDesk>> get();

 private:
  const Settings& settings_;
  SharedAuthenticator& accounts_;
  std::shared_ptr<const CreatureNames> creature_names_;
  std::shared_ptr<const NativeDesk> desk_;
};

// A session, from Hello until the connection ends. protocol/native/session.proto describes it.
Task converse_natively(std::shared_ptr<MessageLink> link, std::shared_ptr<const NativeDesk> desk);

}  // namespace tessera::net

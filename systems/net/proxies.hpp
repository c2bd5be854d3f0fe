// The proxies whose word is taken for a client's address.
#pragma once

#include "server/reflect/type.hpp"
#include "systems/accounts/networks.hpp"

namespace tessera {

struct ProxySettings {
  static constexpr Traits traits{.sealed = true};
  // Addresses and ranges. A connection from one of them must start with a PROXY header, and no other may.
  std::vector<std::string> trusted;
  std::vector<Ranged<0, 9>> ports;  // where that holds, counted from server.port; none: on all
};
TESSERA_SETTINGS(ProxySettings, trusted, ports)

namespace net {

// Those of one port.
class TrustedProxies {
 public:
  static Result<TrustedProxies> of(const ProxySettings& settings, int port_offset);

  bool include(const std::string& address) const;

 private:
  std::vector<Network> networks_;
};

}  // namespace net
}  // namespace tessera

#include "systems/net/proxies.hpp"

namespace tessera::net {

Result<TrustedProxies> TrustedProxies::of(const ProxySettings& settings, int port_offset) {
  TrustedProxies proxies;
  for (const std::string& text : settings.trusted) {
    auto network = parse_network(text);
    if (!network) return fail("proxy.trusted: {}", network.error().message);
    proxies.networks_.push_back(std::move(*network));
  }
  const auto is_this = [&](int offset) { return offset == port_offset; };
  if (!settings.ports.empty() && std::ranges::none_of(settings.ports, is_this)) return TrustedProxies();
  return proxies;
}

bool TrustedProxies::include(const std::string& address) const {
  if (networks_.empty()) return false;
  const auto single = parse_network(address);
  return single &&
         std::ranges::any_of(networks_, [&](const Network& range) { return range.contains(*single); });
}

}  // namespace tessera::net

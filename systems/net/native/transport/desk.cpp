#include "systems/net/native/transport/desk.hpp"

#include "server/content/core_settings.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/net/addresses.hpp"
#include "systems/net/proxies.hpp"

namespace tessera::net {

void NativeDesk::await_hello(ByteStream& stream) const {
  stream.expire_after(settings.handshake_timeout, "it did not say Hello in time (net.handshake_timeout)");
}

Result<std::shared_ptr<const NativeDesk>> SharedNativeDesk::get(const Settings& settings,
                                                                SharedAuthenticator& accounts) {
  if (desk_) return desk_;
  auto tls = TlsIdentity::load(settings.get<TlsSettings>());
  if (!tls) return tl::unexpected(tls.error());
  auto opened = accounts.get(settings);
  if (!opened) return tl::unexpected(opened.error());
  if (!*tls && !is_loopback(settings.get<ServerSettings>().bind) &&
      settings.get<ProxySettings>().trusted.empty())
    log::warning(
        "native clients send their passwords in the clear, until tls.certificate and tls.key are set");
  desk_ =
      std::make_shared<const NativeDesk>(NativeDesk{std::move(*opened), settings.get<NetSettings>(),
                                                    std::move(*tls), settings.get<PremiumSettings>().free});
  return desk_;
}

}  // namespace tessera::net

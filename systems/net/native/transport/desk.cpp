#include "systems/net/native/transport/desk.hpp"

#include "server/content/core_settings.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/net/addresses.hpp"
#include "systems/net/proxies.hpp"

namespace tessera::net {

void NativeDesk::await_hello(ByteStream& stream) const {
  stream.expire_after(settings.handshake_timeout, "it did not say Hello in time (net.handshake_timeout)");
}

SharedNativeDesk::SharedNativeDesk(System& system)
    : settings_(system.all_settings()),
      accounts_(system.service<SharedAuthenticator>()),
      creature_names_(CreatureNames::of(system)) {
  // So that `tessera config` and `tessera check` find it too.
  if (const auto tls = TlsIdentity::load(settings_.get<TlsSettings>()); !tls)
    system.reject(tls.error().message);
}

Result<std::shared_ptr<const NativeDesk>> SharedNativeDesk::get() {
  if (desk_) return desk_;
  auto tls = TlsIdentity::load(settings_.get<TlsSettings>());
  if (!tls) return tl::unexpected(tls.error());
  auto opened = accounts_.get(settings_);
  if (!opened) return tl::unexpected(opened.error());
  if (!*tls && !is_loopback(settings_.get<ServerSettings>().bind) &&
      settings_.get<ProxySettings>().trusted.empty())
    log::warning(
        "native clients send their passwords in the clear, until tls.certificate and tls.key are set");
  desk_ = std::make_shared<const NativeDesk>(
      NativeDesk{std::move(*opened), settings_.get<NetSettings>(), std::move(*tls),
                 settings_.get<PremiumSettings>().free, settings_.get<SignUpSettings>(), creature_names_});
  return desk_;
}

}  // namespace tessera::net

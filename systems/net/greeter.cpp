#include "systems/net/greeter.hpp"

#include "server/base/files.hpp"

namespace tessera::net {

Result<classic::RsaKey> rsa_key_of(const Settings& settings) {
  const std::string& file = settings.get<ClientsSettings>().rsa_key;
  if (file.empty()) return classic::RsaKey::standard();
  const auto text = read_text(file);
  if (!text) return fail("clients.rsa_key: {}: {}", file, text.error().message);
  auto key = classic::RsaKey::from_pem(*text);
  if (!key) return fail("clients.rsa_key: {}: {}", file, key.error());
  return std::move(*key);
}

Result<Greeter> Greeter::make(const Settings& settings) {
  const auto& clients = settings.get<ClientsSettings>();
  auto served = served_versions(clients);
  if (!served) return tl::unexpected(served.error());
  auto originals = parse_versions(clients.originals);
  if (!originals) return fail("clients.originals: {}", originals.error().message);
  return rsa_key_of(settings).map([&](classic::RsaKey rsa) {
    Greeter greeter;
    greeter.served_ = std::move(*served);
    greeter.originals_ = std::move(*originals);
    greeter.rsa_ = std::move(rsa);
    return greeter;
  });
}

Result<classic::Hello> Greeter::read_hello(const classic::Bytes& frame, classic::HelloKind expected) const {
  auto hello = classic::decode_hello(frame, rsa_);
  if (!hello && hello.error() == classic::DecodeError::bad_rsa_block)
    return fail("it uses another RSA key than this server (clients.rsa_key)");
  if (!hello) return fail("its first packet is no login: {}", describe(hello.error()));
  if (hello->kind != expected) return fail("its first packet is not for this port");
  if (!classic::is_otclient(hello->system) && contains(originals_, hello->number))
    hello->version = &classic::original_of(*hello->version);
  return std::move(*hello);
}

Result<> Greeter::check_version(const classic::Hello& hello) const {
  if (hello.listed && contains(served_, hello.number)) return {};
  const auto newer = std::ranges::upper_bound(served_, hello.number, {},
                                              [](const auto* row) -> std::uint32_t { return row->number; });
  if (!hello.listed && newer != served_.begin() && newer != served_.end()) {
    return fail(
        "Your client is version {}, which this server does not know. The nearest that work are {} and {}.",
        dotted(hello.number), dotted((*std::prev(newer))->number), dotted((*newer)->number));
  }
  return fail("Your client is version {}. This server needs version {}.", dotted(hello.number),
              describe(served_));
}

LoginResult<Authenticator::Admission> log_in(Authenticator& accounts, const classic::Hello& hello,
                                             const LoginAttempt& attempt) {
  auto admission = accounts.log_in(hello.credentials.account, hello.credentials.password, attempt);
  if (admission || hello.version->account_names) return admission;
  constexpr std::string_view name = "account name";
  std::string& words = admission.error().message;
  if (const std::size_t at = words.find(name); at != std::string::npos)
    words.replace(at, name.size(), "account number");
  return admission;
}

Result<std::shared_ptr<Authenticator>> SharedAuthenticator::get(const Settings& settings) {
  if (authenticator_) return authenticator_;
  return open_authenticator(settings).map([this](auto opened) { return authenticator_ = std::move(opened); });
}

}  // namespace tessera::net

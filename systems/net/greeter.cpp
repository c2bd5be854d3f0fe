#include "systems/net/greeter.hpp"

namespace tessera::net {
namespace {

std::string dotted(std::uint32_t version) { return fmt::format("{}.{:02}", version / 100, version % 100); }

}  // namespace

Result<classic::Hello> read_hello(const classic::Bytes& frame, classic::HelloKind expected) {
  auto hello = classic::decode_hello(frame, classic::RsaKey::standard());
  if (!hello) return fail("its first packet is no login: {}", describe(hello.error()));
  if (hello->kind != expected) return fail("its first packet is not for this port");
  return std::move(*hello);
}

Result<> check_version(const classic::Hello& hello) {
  if (hello.listed && hello.number == served_version) return {};
  return fail("Your client is version {}. This server needs version {}.", dotted(hello.number),
              dotted(served_version));
}

Result<std::shared_ptr<Authenticator>> SharedAuthenticator::get(const Settings& settings) {
  if (authenticator_) return authenticator_;
  return open_authenticator(settings).map([this](auto opened) { return authenticator_ = std::move(opened); });
}

}  // namespace tessera::net

// tessera rsa
#include "server/app/subcommand.hpp"
#include "systems/net/greeter.hpp"

namespace tessera::net {
namespace {

Result<> print_modulus(const Invocation& invocation) {
  return invocation.load_settings().and_then(rsa_key_of).map([](const classic::RsaKey& key) {
    fmt::print("{}\n", key.modulus());
  });
}

TESSERA_SUBCOMMAND(rsa, .name = "rsa",
                   .help = "Print the modulus of the RSA key in force, which clients need",
                   .run = print_modulus);

}  // namespace
}  // namespace tessera::net

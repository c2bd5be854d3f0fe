#include "systems/art/digest.hpp"

#include <fmt/format.h>
#include <sodium/crypto_generichash.h>

#include <array>
#include <bit>

namespace tessera::art {

std::string digest_of(std::span<const std::string_view> parts) {
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, hash.size());
  const auto add = [&](std::string_view bytes) {
    crypto_generichash_update(&state, std::bit_cast<const unsigned char*>(bytes.data()), bytes.size());
  };
  for (const std::string_view part : parts) {
    add(std::to_string(part.size()) + ":");
    add(part);
  }
  crypto_generichash_final(&state, hash.data(), hash.size());
  return fmt::format("{:02x}", fmt::join(std::span(hash).first(8), ""));
}

}  // namespace tessera::art

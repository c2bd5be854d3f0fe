// The RSA of the first packet: 1024 bits, exponent 65537, big-endian, no padding scheme.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <tl/expected.hpp>

#include "protocol/classic/types.hpp"

namespace tessera::classic {

using RsaBlock = std::array<std::uint8_t, 128>;

// Immutable and cheap to copy. Any number of threads may use one at once.
class RsaKey {
 public:
  // The key that all Open Tibia servers and clients share. It therefore hides nothing.
  static const RsaKey& standard();

  // From two primes in decimal. The error says what is wrong with them.
  static tl::expected<RsaKey, std::string> from_primes(const std::string& p, const std::string& q);

  // From a private key in PEM, with no password. The error says what is wrong with it.
  static tl::expected<RsaKey, std::string> from_pem(std::string_view pem);

  // In decimal, as clients are given it.
  std::string modulus() const;

  // The public operation. A block that starts with a zero byte is always small enough.
  tl::expected<RsaBlock, EncodeError> encrypt(const RsaBlock& plain) const;

  // The private operation. It takes long enough to keep it off the simulation thread.
  tl::expected<RsaBlock, DecodeError> decrypt(const RsaBlock& cipher) const;

 private:
  struct Numbers;
  explicit RsaKey(std::shared_ptr<const Numbers> numbers) : numbers_(std::move(numbers)) {}

  std::shared_ptr<const Numbers> numbers_;
};

}  // namespace tessera::classic

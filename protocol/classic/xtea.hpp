// XTEA, the cipher of every packet after the first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tessera::classic {

using XteaKey = std::array<std::uint32_t, 4>;

class Xtea {
 public:
  static constexpr std::size_t block_size = 8;

  explicit Xtea(const XteaKey& key);

  // In place, each block by itself. Bytes past the last whole block are left alone.
  void encrypt(std::span<std::uint8_t> bytes) const;
  void decrypt(std::span<std::uint8_t> bytes) const;

 private:
  std::array<std::uint32_t, 64> round_keys_{};
};

}  // namespace tessera::classic

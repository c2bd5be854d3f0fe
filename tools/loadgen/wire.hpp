// Protocol 10.98 below the message level: byte order, framing, XTEA, Adler-32 and RSA.
#pragma once

#include <openssl/bn.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace loadgen {

static_assert(std::endian::native == std::endian::little);

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

struct ProtocolError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Position {
  int x = 0, y = 0, z = 0;
  bool operator==(const Position&) const = default;
  u64 key() const { return (x & u64{0xFFFF}) << 24 | (y & u64{0xFFFF}) << 8 | (z & u64{0xFF}); }
};

class Reader {
 public:
  explicit Reader(std::span<const u8> bytes) : rest_(bytes) {}
  bool done() const { return rest_.empty(); }
  std::span<const u8> take(size_t size) {
    if (size > rest_.size()) throw ProtocolError("message cut short");
    auto taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }
  template <class T>
  T get() {
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  template <class T>
  T peek() const {
    return Reader(rest_).get<T>();
  }
  std::span<const u8> string() { return take(get<u16>()); }
  Position position() { return {get<u16>(), get<u16>(), get<u8>()}; }

 private:
  std::span<const u8> rest_;
};

inline bool spells(std::span<const u8> bytes, std::string_view text) {
  return std::ranges::equal(bytes, text, {}, {}, [](char letter) { return std::bit_cast<u8>(letter); });
}

inline u16 length_of(size_t size) {
  if (!std::in_range<u16>(size)) throw std::length_error("too long for a frame");
  return static_cast<u16>(size);
}

struct Writer {
  std::vector<u8> bytes;
  Writer() { bytes.reserve(64); }
  template <class T>
  Writer& put(T value) {
    return append(std::bit_cast<std::array<u8, sizeof(T)>>(value));
  }
  Writer& append(std::span<const u8> more) {
    for (u8 byte : more) bytes.push_back(byte);
    return *this;
  }
  Writer& string(std::string_view text) {
    put(length_of(text.size()));
    for (const char letter : text) put(letter);
    return *this;
  }
};

// Valid for up to 64 KiB, the largest frame, without reducing on the way.
inline u32 adler32(std::span<const u8> bytes) {
  u64 a = 1, b = 0;
  for (u8 byte : bytes) b += a += byte;
  return static_cast<u32>(b % 65521) << 16 | static_cast<u32>(a % 65521);
}

class Xtea {
 public:
  Xtea() = default;
  explicit Xtea(const std::array<u32, 4>& key) {
    u32 sum = 0;
    for (size_t i = 0; i < schedule_.size(); i += 2) {
      schedule_[i] = sum + key[sum & 3];
      sum += 0x9E3779B9;
      schedule_[i + 1] = sum + key[sum >> 11 & 3];
    }
  }
  // Both take whole 8-byte blocks. Lanes is how many blocks go through the rounds side by side.
  template <size_t Lanes = 1>
  void encrypt(std::span<u8> bytes) const {
    run<true, Lanes>(bytes);
  }
  template <size_t Lanes = 8>
  void decrypt(std::span<u8> bytes) const {
    run<false, Lanes>(bytes);
  }

 private:
  template <bool Encrypt, size_t Lanes>
  void run(std::span<u8> bytes) const {
    constexpr size_t width = std::min<size_t>(Lanes, 8), groups = Lanes / width;
    // g++ ignores the attribute on a `using` whose size depends on a template parameter.
    typedef u32 Vector __attribute__((vector_size(4 * width)));
    for (size_t at = 0; at < bytes.size(); at += 8 * Lanes) {
      const size_t size = std::min(8 * Lanes, bytes.size() - at);
      u32 words[Lanes][2] = {}, halves[2][Lanes];
      Vector left[groups], right[groups];
      std::memcpy(words, &bytes[at], size);
      for (size_t n = 0; n < Lanes; ++n) halves[0][n] = words[n][0], halves[1][n] = words[n][1];
      std::memcpy(left, halves[0], sizeof left);
      std::memcpy(right, halves[1], sizeof right);
      for (size_t i = 0; i < 64; i += 2) {
        for (size_t g = 0; g < groups; ++g) {
          Vector &l = left[g], &r = right[g];
          if constexpr (Encrypt) {
            l += ((r << 4 ^ r >> 5) + r) ^ schedule_[i];
            r += ((l << 4 ^ l >> 5) + l) ^ schedule_[i + 1];
          } else {
            r -= ((l << 4 ^ l >> 5) + l) ^ schedule_[63 - i];
            l -= ((r << 4 ^ r >> 5) + r) ^ schedule_[62 - i];
          }
        }
      }
      std::memcpy(halves[0], left, sizeof left);
      std::memcpy(halves[1], right, sizeof right);
      for (size_t n = 0; n < Lanes; ++n) words[n][0] = halves[0][n], words[n][1] = halves[1][n];
      std::memcpy(&bytes[at], words, size);
    }
  }
  std::array<u32, 64> schedule_{};
};

// Unpadded RSA of one 128-byte block with the public half of the standard Open Tibia key.
inline void rsa_encrypt(std::span<u8, 128> block) {
  using Number = std::unique_ptr<BIGNUM, decltype(&BN_free)>;
  auto from_hex = [](const char* hex) {
    BIGNUM* number = nullptr;
    BN_hex2bn(&number, hex);
    return Number(number, BN_free);
  };
  static const Number exponent = from_hex("10001");
  static const Number modulus = from_hex(
      "9B646903B45B07AC956568D87353BD7165139DD7940703B03E6DD079399661B4"
      "A837AA60561D7CCB9452FA0080594909882AB5BCA58A1A1B35F8B1059B72B121"
      "2611C6152AD3DBB3CFBEE7ADC142A75D3D75971509C321C5C24A5BD51FD460F0"
      "1B4E15BEB0DE1930528A5D3F15C1E3CBF5C401D6777E10ACAAB33DBE8D5B7FF5");
  static const std::unique_ptr<BN_CTX, decltype(&BN_CTX_free)> context(BN_CTX_new(), BN_CTX_free);
  const Number plain(BN_bin2bn(block.data(), 128, nullptr), BN_free), cipher(BN_new(), BN_free);
  if (!BN_mod_exp(cipher.get(), plain.get(), exponent.get(), modulus.get(), context.get()))
    throw std::runtime_error("RSA failed");
  BN_bn2binpad(cipher.get(), block.data(), 128);
}

// Length, checksum, body.
inline std::vector<u8> frame(std::span<const u8> body) {
  return Writer().put(length_of(body.size() + 4)).put(adler32(body)).append(body).bytes;
}

inline std::vector<u8> encrypted_frame(const Xtea& cipher, std::span<const u8> message) {
  Writer body;
  body.put(length_of(message.size())).append(message);
  body.bytes.resize((body.bytes.size() + 7) / 8 * 8);
  cipher.encrypt(body.bytes);
  return frame(body.bytes);
}

}  // namespace loadgen

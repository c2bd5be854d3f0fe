// The vocabulary that every part of the classic codec shares.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tessera::classic {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

// In a client's request, x == 0xFFFF stands for an inventory slot or a container window.
struct Position {
  std::uint16_t x = 0;
  std::uint16_t y = 0;
  std::uint8_t z = 0;
  auto operator<=>(const Position&) const = default;
};

// A creature faces one of the first four only.
enum class Direction : std::uint8_t {
  north,
  east,
  south,
  west,
  north_east,
  south_east,
  south_west,
  north_west
};

enum class DecodeError : std::uint8_t {
  truncated,
  too_long,
  bad_length,
  bad_checksum,
  bad_rsa_block,
  bad_value,
  unknown_opcode,
  unknown_item,
};

enum class EncodeError : std::uint8_t {
  too_long,    // for a frame, or for an RSA block
  bad_value,   // such as an account name for a version that has account numbers
  rsa_failed,  // OpenSSL is out of memory
};

// A few words for a log line.
std::string_view describe(DecodeError error);
std::string_view describe(EncodeError error);

}  // namespace tessera::classic

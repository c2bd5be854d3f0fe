// Appends little-endian fields to a byte vector.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

#include "protocol/classic/types.hpp"

namespace tessera::classic {

static_assert(std::endian::native == std::endian::little, "fields are copied to the wire as they are");

// The nearest value that `Field` can hold.
template <std::integral Field, class Value>
constexpr Field saturate(Value value) {
  using Limits = std::numeric_limits<Field>;
  if constexpr (std::is_enum_v<Value>) {
    return saturate<Field>(static_cast<std::underlying_type_t<Value>>(value));
  } else {
    if (std::cmp_less(+value, Limits::min())) return Limits::min();
    if (std::cmp_greater(+value, Limits::max())) return Limits::max();
    return static_cast<Field>(value);
  }
}

// Fields gather in a small buffer, because growing a vector costs more than writing a field. They
// reach the vector at flush() and at destruction. Every encoder ends with flush(), so between
// messages the vector is exact, and may be read, cut back or cleared. Making a Writer costs nothing.
//
// Reader has the same field methods, so that one function can give a layout in both directions.
class Writer {
 public:
  explicit Writer(Bytes& out) : out_(out) {}
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() { flush(); }

  // Each takes any integer, enum or bool, and clamps it to the field.
  void u8(auto value) { put(saturate<std::uint8_t>(value)); }
  void u16(auto value) { put(saturate<std::uint16_t>(value)); }
  void u32(auto value) { put(saturate<std::uint32_t>(value)); }
  void u64(auto value) { put(saturate<std::uint64_t>(value)); }

  // An enum that a Reader would refuse beyond `last`.
  template <class Enum>
  void choice(Enum value, Enum last) {
    u8(value < last ? value : last);
  }

  // [x: u16][y: u16][z: u8]
  void position(Position at) { put(at.x, at.y, at.z); }

  // [digits: u8][value * 10^digits + 2147483647: u32]
  void decimal(double value);

  // [length: u16][Latin-1]. Takes UTF-8; what Latin-1 lacks becomes '?', and a longer text is cut.
  void text(std::string_view utf8, std::size_t length_max = std::numeric_limits<std::uint16_t>::max());

  void bytes(ByteView more);

  // Fields whose value means nothing to us, and that a Reader skips.
  void filler(std::unsigned_integral auto... fields) { put(fields...); }

  // Fields of exactly these types, for one check of room.
  void put(std::unsigned_integral auto... fields) {
    constexpr std::size_t size = (sizeof fields + ...);
    static_assert(size <= staged_max);
    if (staged_size_ > staged_max - size) [[unlikely]]
      flush();
    std::uint8_t* at = staged_.data() + staged_size_;
    staged_size_ += size;
    ((std::memcpy(at, &fields, sizeof fields), at += sizeof fields), ...);
  }

  void flush() {
    if (staged_size_ != 0) append_staged();
  }

 private:
  static constexpr std::size_t staged_max = 512;

  void append_staged();

  Bytes& out_;
  std::size_t staged_size_ = 0;
  std::array<std::uint8_t, staged_max> staged_;
};

}  // namespace tessera::classic

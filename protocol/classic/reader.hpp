// Reads little-endian fields from bytes that nobody vouches for.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "protocol/classic/modes.hpp"
#include "protocol/classic/types.hpp"
#include "protocol/classic/writer.hpp"

namespace tessera::classic {

// The first fault sticks: from then on nothing is left and every field reads as zero. So a decoder
// reads a whole message, and asks once at the end, with result().
class Reader {
 public:
  explicit Reader(ByteView bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }
  ByteView rest() const { return rest_; }
  std::optional<DecodeError> error() const { return error_; }

  void fail(DecodeError error) {
    if (!error_) error_ = error;
    rest_ = {};
  }

  template <class Value>
  tl::expected<Value, DecodeError> result(Value value) const {
    if (error_) return tl::unexpected(*error_);
    return value;
  }

  // Empty if there are fewer.
  ByteView take(std::size_t size) {
    if (size > rest_.size()) {
      fail(DecodeError::truncated);
      return {};
    }
    const ByteView taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  template <std::unsigned_integral Field>
  Field get() {
    Field value = 0;
    const ByteView bytes = take(sizeof value);
    if (!bytes.empty()) std::memcpy(&value, bytes.data(), sizeof value);
    return value;
  }

  // The next field without taking it, or zero at the end.
  template <std::unsigned_integral Field>
  Field peek() const {
    return Reader{rest_}.get<Field>();
  }

  // These mirror Writer's.
  void u8(std::integral auto& value) { assign(value, get<std::uint8_t>()); }
  void u16(std::integral auto& value) { assign(value, get<std::uint16_t>()); }
  void u32(std::integral auto& value) { assign(value, get<std::uint32_t>()); }
  void u64(std::integral auto& value) { assign(value, get<std::uint64_t>()); }
  void position(Position& at);
  void decimal(double& value);
  void text(std::string& utf8);
  void filler(std::unsigned_integral auto... fields) { take((sizeof fields + ...)); }

  template <class Enum>
  void choice(Enum& value, Enum last) {
    const auto byte = get<std::uint8_t>();
    if (byte > saturate<std::uint8_t>(last)) return fail(DecodeError::bad_value);
    value = static_cast<Enum>(byte);
  }

 private:
  static void assign(bool& value, auto field) { value = field != 0; }
  template <class Value>
  static void assign(Value& value, auto field) {
    value = saturate<Value>(field);
  }

  ByteView rest_;
  std::optional<DecodeError> error_;
};

// For a layout that serves both directions: its message is const when written, and not when read.
template <class Actual, class Message>
concept Is = std::same_as<std::remove_const_t<Actual>, Message>;

// A mode's byte. Returns the mode that is on the wire, which decides the fields after it.
template <class Mode, std::size_t Count>
Mode mode_field(Writer& out, const ModeBytes<Mode, Count>& modes, Mode mode) {
  out.u8(modes.byte_of(mode));
  return modes.nearest(mode);
}

template <class Mode, std::size_t Count>
Mode mode_field(Reader& in, const ModeBytes<Mode, Count>& modes, Mode& mode) {
  const auto found = modes.mode_of(in.get<std::uint8_t>());
  if (!found) in.fail(DecodeError::bad_value);
  return mode = found.value_or(Mode{});
}

}  // namespace tessera::classic

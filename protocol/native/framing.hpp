// How native messages travel in a byte stream, the same in both directions.
//
//   [length: u32, big-endian][that many bytes]
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tl/expected.hpp>
#include <vector>

namespace tessera::native {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

// The one that the .proto files describe.
inline constexpr std::uint32_t protocol_version = 1;

// Appends a message with its length. It must not lie inside `out`.
void append_framed(ByteView message, Bytes& out);

struct TooLong {
  std::size_t stated = 0;
};

// Cuts a stream into messages, however its bytes arrive. If next() is called until it gives nothing after
// each feed(), this holds at most one unfinished message and one read.
class MessageSplitter {
 public:
  explicit MessageSplitter(std::size_t message_bytes_max) : message_bytes_max_(message_bytes_max) {}

  // Ends the life of the messages given out so far.
  void feed(ByteView bytes);

  // The next message, which may be empty, or nothing while it is incomplete. A length over the limit is an
  // error as soon as it is seen, and stays one.
  tl::expected<std::optional<ByteView>, TooLong> next();

 private:
  std::size_t message_bytes_max_;
  Bytes buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace tessera::native

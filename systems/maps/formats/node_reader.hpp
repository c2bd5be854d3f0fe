// Reads the tree of nodes that OTBM and OTB files are made of, in one pass and without keeping it.
//
//   file:  [signature, or four zeros][node]
//   node:  [FE][type: u8][data][nodes][FF]
//
// Within data, FD makes the next byte plain. Numbers are little-endian.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "server/base/result.hpp"

namespace tessera::formats {

// Gives a file's next bytes, which stay valid until it is called again; none at the end.
using ByteSource = std::function<std::string_view()>;

// `bytes` must outlive the source.
ByteSource source_of(std::string_view bytes);

// The first fault sticks: every later read gives zero and every loop ends, so callers ask once.
class NodeReader {
 public:
  explicit NodeReader(ByteSource source) : source_(std::move(source)) {}

  // Reads the signature and enters the root.
  void open(std::string_view signature);
  // After the root has ended.
  void close();

  // Once a node's data is read: enters its next child and gives the type, or else leaves the node.
  std::optional<std::uint8_t> next_child() {
    const int mark = peek();
    if (mark != node_start && mark != node_end) return refuse_mark(mark);
    ++at_;
    if (mark == node_end) return std::nullopt;
    return raw();
  }
  // Leaves a node that may have no children.
  void leave();

  bool has_data() {
    const int next = peek();
    return next >= 0 && next <= escape;
  }

  std::uint8_t u8() {
    const int next = peek();
    if (next < 0 || next >= escape) return escaped(next);
    ++at_;
    return static_cast<std::uint8_t>(next);
  }
  std::uint16_t u16() {
    const unsigned low = u8();
    return static_cast<std::uint16_t>(low | unsigned{u8()} << 8);
  }
  std::uint32_t u32() {
    const std::uint32_t low = u16();
    return low | std::uint32_t{u16()} << 16;
  }
  std::string bytes(std::size_t count);
  // [length: u16][bytes]
  std::string text() { return bytes(u16()); }

  void refuse(std::string_view cause);
  // As "at byte 12: cause".
  const std::optional<Error>& error() const { return error_; }

 private:
  static constexpr int escape = 0xFD;
  static constexpr int node_start = 0xFE;
  static constexpr int node_end = 0xFF;

  // Negative at the end of the file, and after a fault.
  int peek() { return at_ < chunk_.size() || refill() ? static_cast<std::uint8_t>(chunk_[at_]) : -1; }
  bool refill();
  std::uint8_t raw();
  std::uint8_t escaped(int next);
  std::optional<std::uint8_t> refuse_mark(int mark);

  ByteSource source_;
  std::string_view chunk_;
  std::size_t at_ = 0;
  std::uint64_t chunk_offset_ = 0;
  std::optional<Error> error_;
};

}  // namespace tessera::formats

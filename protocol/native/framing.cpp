#include "protocol/native/framing.hpp"

namespace tessera::native {
namespace {

constexpr std::size_t length_bytes = 4;

}  // namespace

void append_framed(ByteView message, Bytes& out) {
  for (const unsigned shift : {24U, 16U, 8U, 0U})
    out.push_back(static_cast<std::uint8_t>(message.size() >> shift));
  out.insert(out.end(), message.begin(), message.end());
}

void MessageSplitter::feed(ByteView bytes) {
  buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(consumed_));
  consumed_ = 0;
  buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
}

tl::expected<std::optional<ByteView>, TooLong> MessageSplitter::next() {
  const ByteView rest = std::span(buffer_).subspan(consumed_);
  if (rest.size() < length_bytes) return std::nullopt;
  std::size_t size = 0;
  for (const std::uint8_t byte : rest.first(length_bytes)) size = size << 8U | byte;
  if (size > message_bytes_max_) return tl::unexpected(TooLong{size});
  if (rest.size() - length_bytes < size) return std::nullopt;
  consumed_ += length_bytes + size;
  return rest.subspan(length_bytes, size);
}

}  // namespace tessera::native

// A native client's connection: whole messages in and out, over TCP or WebSocket. It is used on its lane
// only.
#pragma once

#include "systems/net/byte_stream.hpp"
#include "systems/net/link.hpp"

namespace tessera::net {

inline constexpr std::string_view message_too_long = "its message is too long (net.packet_bytes_max)";

class MessageLink : public Link {
 public:
  explicit MessageLink(std::shared_ptr<ByteStream> stream) : stream_(std::move(stream)) {}

  std::size_t lane() const final { return stream_->lane(); }
  std::string peer() const final { return stream_->ends().peer; }
  ByteStream& stream() const { return *stream_; }

  virtual bool is_open() const = 0;
  // A message that has arrived whole. It is good until the next read.
  virtual std::optional<ByteStream::View> take_message() = 0;
  // Calls `done` when more has arrived, or it has closed.
  virtual void read(std::function<void()> done) = 0;

  // `co_await link->more()` waits for a read.
  auto more() {
    return completion<>([this](auto done) { read(std::move(done)); });
  }

 private:
  std::shared_ptr<ByteStream> stream_;
};

}  // namespace tessera::net

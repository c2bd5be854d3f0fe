// One TCP connection of a classic client: frames in, frames out, and the limits on both.
// It is used on its lane only.
#pragma once

#include "protocol/classic/frame.hpp"
#include "server/tasks/completion.hpp"
#include "systems/net/link.hpp"

namespace tessera::net {

class ByteStream;

class Connection : public Link {
 public:
  // What limits count it by: its IPv4 address, or the /64 of its IPv6 one.
  virtual const std::string& origin() const = 0;
  // The server's own address, as this client reached it.
  virtual std::string local_address() const = 0;
  virtual Time now() const = 0;

  // From now on, for `deliver`.
  virtual void set_framing(const classic::Framing& framing) = 0;
  // Bytes that are framed already.
  virtual void send(classic::ByteView bytes) = 0;

  // `deliver`, for the simulation thread, while nothing is on its way to this one's lane. It gives the bytes
  // that the kernel did not take, which are for `send`. The payload must fit a frame.
  virtual classic::ByteView try_deliver(classic::ByteView payload) = 0;

  // Drops it after that long, unless this is called again.
  virtual void expire_after(Duration length, std::string_view reason) = 0;
  // Closes at once, and logs why.
  virtual void drop(std::string_view reason) = 0;
  virtual bool is_open() const = 0;

  // A frame that has arrived whole, or else an empty span. It is good until the next read.
  virtual std::span<std::uint8_t> take_frame() = 0;
  // Calls `done` when more bytes have arrived, or it has closed.
  virtual void read(std::function<void()> done) = 0;

  // `co_await connection->more()` waits for a read.
  auto more() {
    return completion<>([this](auto done) { read(std::move(done)); });
  }
};

std::shared_ptr<Connection> classic_connection(std::shared_ptr<ByteStream> stream,
                                               std::size_t frame_bytes_max);

}  // namespace tessera::net

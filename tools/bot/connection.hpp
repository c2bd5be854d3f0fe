// A bare TCP connection on loopback: under the bot's client, and for tests of bad, slow or flooding input.
#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "protocol/classic/frame.hpp"

namespace tessera::bot {

using Clock = std::chrono::steady_clock;
using Timeout = std::chrono::milliseconds;

// Long, since only a failing test waits it out.
inline constexpr Timeout default_timeout = std::chrono::seconds{10};

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

struct ConnectOptions {
  std::string source = "127.0.0.1";  // any 127.x.y.z, to pass for another machine
  int receive_buffer_bytes = 0;      // a small one makes a slow reader quickly; 0 is the system's
  Timeout timeout = default_timeout;
  classic::Bytes preface;  // sent first, to pass for a proxy
};

class Connection {
 public:
  // To that port of 127.0.0.1.
  static tl::expected<Connection, std::string> open(std::uint16_t port, const ConnectOptions& options = {});

  // Takes over a connected socket.
  explicit Connection(Descriptor socket) : socket_(std::move(socket)) {}

  // Exactly these bytes. An error if the other side has gone, or does not take them in time.
  tl::expected<void, std::string> send(classic::ByteView bytes, Timeout timeout = default_timeout);

  // Whatever arrives first, unframed; empty after the timeout or once closed. Nothing is ever read
  // unasked. Use this or receive_frame, not both.
  classic::Bytes receive(Timeout timeout = default_timeout);

  // The next frame without its length; nothing after the timeout or once closed.
  tl::expected<std::optional<classic::Bytes>, classic::DecodeError> receive_frame(
      Timeout timeout = default_timeout);

  // Throws away what arrives, until the other side closes. False if it does not.
  [[nodiscard]] bool wait_until_closed(Timeout timeout = default_timeout);

  // Whether a read has met the end of the stream, or close() was called.
  bool closed() const { return socket_.number() < 0; }
  void close() { socket_ = Descriptor{}; }

 private:
  bool ready(short event, Clock::time_point deadline) const;

  Descriptor socket_;
  classic::FrameSplitter splitter_{std::numeric_limits<std::uint16_t>::max()};
};

// Never negative.
Timeout time_until(Clock::time_point deadline);

}  // namespace tessera::bot

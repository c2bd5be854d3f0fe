// One client's bytes, in and out, with the limits that hold whatever it speaks. It is used on its lane only.
// Its sockets are Asio's, but this header is free of them.
#pragma once

#include <span>

#include "server/base/result.hpp"
#include "server/tasks/completion.hpp"
#include "server/tasks/pool.hpp"

namespace tessera::net {

// How long a client has to take our last words.
inline constexpr Duration farewell_time = 2s;

// For the log.
inline constexpr std::string_view sends_too_fast = "it sends too fast (net.messages_per_second)";

// Behind a proxy, these are as its header gives them.
struct StreamEnds {
  std::string peer;    // the client's IP address
  std::string origin;  // what limits count it by: its IPv4 address, or the /64 of its IPv6 one
  std::string local;   // the server's own address, as this client reached it
};

// Whether to wait for the client to close its side too. A socket that is closed while the client still
// sends is reset, which can cost the client our last words.
enum class Linger { no, yes };

class ByteStream {
 public:
  using View = std::span<const std::uint8_t>;

  virtual ~ByteStream() = default;

  virtual TaskPool& tasks() const = 0;
  virtual std::size_t lane() const = 0;
  virtual const StreamEnds& ends() const = 0;
  virtual bool is_open() const = 0;

  // Calls `done`, never at once, with the next bytes, or with none once it has closed. They are good until
  // the next read. One read at a time.
  virtual void read(std::function<void(View)> done) = 0;
  // Takes them all at once. It drops a client for which more than net.unsent_bytes_max are waiting.
  virtual void send(View bytes) = 0;
  // For any thread, while no `send` is under way or on its way. It never waits, and returns how many were
  // taken.
  virtual std::size_t try_send(View) { return 0; }
  // The next send, and those that follow it at once, do not count towards that limit.
  virtual void excuse_burst() = 0;
  // Calls `done`, never at once, when the kernel has taken all that was sent, or it has closed.
  virtual void when_drained(std::function<void()> done) = 0;

  // For one that was let in to fetch pages. The error names the limit that says no.
  virtual Result<> count_as_player() = 0;

  // Drops it after that long, unless this is called again.
  virtual void expire_after(Duration length, std::string_view reason) = 0;
  // After what has been sent, and within farewell_time.
  virtual void hang_up(Linger linger) = 0;
  // Closes at once, and logs the reason if there is one.
  virtual void drop(std::string_view reason) = 0;

  // `const auto [bytes] = co_await stream->more()` waits for a read.
  auto more() {
    return completion<View>([this](auto done) { read(std::move(done)); });
  }
  auto drained() {
    return completion<>([this](auto done) { when_drained(std::move(done)); });
  }
};

}  // namespace tessera::net

// A ByteStream in the shape that Beast takes, so that Beast is compiled once for plain and TLS.
// A write is taken whole and at once. So blocking writes do not block, and cannot cut into another.
#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/beast/core/role.hpp>

#include "systems/net/byte_stream.hpp"

namespace tessera::net {

class BeastStream {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using ErrorCode = boost::system::error_code;

  // `unread` has been read from the stream already.
  BeastStream(std::shared_ptr<ByteStream> stream, std::string unread)
      : stream_(std::move(stream)), unread_(std::move(unread)) {}

  executor_type get_executor() const { return stream_->tasks().io(stream_->lane()).get_executor(); }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    thread_local std::vector<std::uint8_t> bytes;
    bytes.resize(boost::asio::buffer_size(buffers));
    boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
    stream_->send(bytes);
    error = stream_->is_open() ? ErrorCode() : boost::asio::error::broken_pipe;
    return error ? 0 : bytes.size();
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    ErrorCode error;
    const std::size_t size = write_some(buffers, error);
    complete(std::forward<Handler>(handler), error, size);
  }

  // The handler keeps this alive.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!unread_.empty() || boost::asio::buffer_size(buffers) == 0)
      return complete(std::forward<Handler>(handler), ErrorCode(), take(buffers));
    const auto held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    stream_->read([this, buffers, held](ByteStream::View bytes) {
      unread_.assign(bytes.begin(), bytes.end());
      (*held)(bytes.empty() ? boost::asio::error::eof : ErrorCode(), take(buffers));
    });
  }

  // Beast checks that these exist, and never calls them.
  template <class Buffers>
  std::size_t write_some(const Buffers&);
  template <class Buffers>
  std::size_t read_some(const Buffers&);
  template <class Buffers>
  std::size_t read_some(const Buffers&, ErrorCode&);

  template <class Handler>
  friend void async_teardown(boost::beast::role_type, BeastStream& self, Handler&& handler) {
    self.stream_->hang_up(Linger::yes);
    self.complete(std::forward<Handler>(handler), ErrorCode());
  }
  friend void beast_close_socket(BeastStream& self) { self.stream_->drop({}); }

 private:
  template <class Buffers>
  std::size_t take(const Buffers& buffers) {
    const std::size_t size = boost::asio::buffer_copy(buffers, boost::asio::buffer(unread_));
    unread_.erase(0, size);
    return size;
  }

  // Through the pool's one kind of job, which spares compiling Asio's for each kind of handler.
  template <class Handler, class... Results>
  void complete(Handler&& handler, Results... results) {
    const auto held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    stream_->tasks().post(stream_->lane(), [held, results...] { (*held)(results...); });
  }

  std::shared_ptr<ByteStream> stream_;
  std::string unread_;
};

}  // namespace tessera::net

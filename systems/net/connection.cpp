#include "systems/net/connection.hpp"

#include "systems/net/byte_stream.hpp"

namespace tessera::net {
namespace {

class FramedConnection final : public Connection, public std::enable_shared_from_this<FramedConnection> {
 public:
  FramedConnection(std::shared_ptr<ByteStream> stream, std::size_t frame_bytes_max)
      : stream_(std::move(stream)), frames_(frame_bytes_max) {}

  std::size_t lane() const override { return stream_->lane(); }
  std::string peer() const override { return stream_->ends().peer; }
  const std::string& origin() const override { return stream_->ends().origin; }
  std::string local_address() const override { return stream_->ends().local; }
  Time now() const override { return stream_->tasks().now(); }
  bool is_open() const override { return stream_->is_open(); }

  void set_framing(const classic::Framing& framing) override { framing_ = framing; }
  void send(classic::ByteView bytes) override { stream_->send(bytes); }
  void hang_up() override { stream_->hang_up(Linger::no); }
  void drop(std::string_view reason) override { stream_->drop(reason); }
  void expire_after(Duration length, std::string_view reason) override {
    stream_->expire_after(length, reason);
  }

  void deliver(classic::ByteView payload) override {
    thread_local classic::Bytes frame;
    frame.clear();
    if (const auto sealed = classic::seal(framing_, payload, frame); !sealed)
      return drop(describe(sealed.error()));
    stream_->send(frame);
  }

  classic::ByteView try_deliver(classic::ByteView payload) override {
    thread_local classic::Bytes frame;
    frame.clear();
    if (!classic::seal(framing_, payload, frame)) return {};
    return std::span(frame).subspan(stream_->try_send(frame));
  }

  std::span<std::uint8_t> take_frame() override {
    if (!is_open()) return {};
    const auto frame = frames_.next();
    if (!frame) drop(describe(frame.error()));
    return frame.value_or(std::span<std::uint8_t>());
  }

  void read(std::function<void()> done) override {
    stream_->read([self = shared_from_this(), done = std::move(done)](classic::ByteView bytes) {
      self->frames_.feed(bytes);
      done();
    });
  }

 private:
  std::shared_ptr<ByteStream> stream_;
  classic::Framing framing_;
  classic::FrameSplitter frames_;
};

}  // namespace

std::shared_ptr<Connection> classic_connection(std::shared_ptr<ByteStream> stream,
                                               std::size_t frame_bytes_max) {
  return std::make_shared<FramedConnection>(std::move(stream), frame_bytes_max);
}

}  // namespace tessera::net

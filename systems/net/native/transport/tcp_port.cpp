// The native protocol over TCP, each message after its length.
#include "protocol/native/framing.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/tcp.hpp"

namespace {

class PrefixedLink final : public net::MessageLink, public std::enable_shared_from_this<PrefixedLink> {
 public:
  PrefixedLink(std::shared_ptr<net::ByteStream> stream, std::size_t message_bytes_max)
      : MessageLink(std::move(stream)), messages_(message_bytes_max) {}

  bool is_open() const override { return stream().is_open(); }
  void hang_up() override { stream().hang_up(net::Linger::yes); }

  void deliver(tessera::native::ByteView message) override {
    thread_local tessera::native::Bytes framed;
    framed.clear();
    tessera::native::append_framed(message, framed);
    stream().send(framed);
  }

  std::optional<tessera::native::ByteView> take_message() override {
    const auto message = messages_.next();
    if (!message) stream().drop(net::message_too_long);
    return message.value_or(std::nullopt);
  }

  void read(std::function<void()> done) override {
    stream().read([self = shared_from_this(), done = std::move(done)](tessera::native::ByteView bytes) {
      self->messages_.feed(bytes);
      done();
    });
  }

 private:
  tessera::native::MessageSplitter messages_;
};

// A task, since the stream may be touched on its own lane only.
Task serve_prefixed(std::shared_ptr<net::ByteStream> plain, std::shared_ptr<const net::NativeDesk> desk) {
  desk->await_hello(*plain);
  const auto link = std::make_shared<PrefixedLink>(desk->tls.secure(plain), desk->settings.packet_bytes_max);
  plain->tasks().launch(net::converse_natively(link, desk), "native server", plain->lane());
  co_return;
}

}  // namespace

TESSERA_SYSTEM(native_tcp_port) {
  if (!system.settings<NativePortsSettings>().tcp) return;
  auto& shared = net::SharedNativeDesk::of(system);

  net::listen_for_bytes(system, "native server", native_tcp_port_offset, [&] {
    return shared.get().map([](const auto& desk) -> net::StreamTask {
      return
          [desk](std::shared_ptr<net::ByteStream> plain) { return serve_prefixed(std::move(plain), desk); };
    });
  });
}

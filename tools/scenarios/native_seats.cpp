#include "tools/scenarios/native_seats.hpp"

#include "systems/net/native/link.hpp"
#include "tools/bot/native_connection.hpp"
#include "tools/bot/native_player.hpp"

namespace tessera::scenarios {
namespace {

template <class Base>
class NativeSeat : public Base {
 public:
  explicit NativeSeat(Outfitting outfitting)
      : client_(std::move(outfitting.item_types), bot::creature_numbers_of(outfitting.screens)) {}

  const bot::Model& model() const override { return client_.model(); }

  std::optional<Pictures> own_pictures(const World& world, const Settings& settings,
                                       Entity player) const override {
    return Pictures{client_.native.picture(), bot::fresh_native_picture(world, settings, player)};
  }

 protected:
  mutable bot::Interpreter client_;
};

class NativeWire final : public NativeSeat<Seat>,
                         public net::Link,
                         public std::enable_shared_from_this<NativeWire> {
 public:
  NativeWire(Engine& engine, Outfitting outfitting) : NativeSeat(std::move(outfitting)), engine_(engine) {}

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "a scenario"; }
  void deliver(classic::ByteView message) override { client_.native.apply(message); }
  void hang_up() override { is_open_ = false; }
  bool is_open() const override { return is_open_; }

  Result<> send(const classic::ClientMessage& message) override {
    auto request = client_.request_for(message);
    if (!request) return fail("a native client cannot send that.");
    engine_.post(
        net::NativePayload{shared_from_this(), std::make_shared<bot::v1::Request>(std::move(*request))});
    return {};
  }

  void close() override {
    is_open_ = false;
    engine_.post(net::Disconnected{shared_from_this()});
  }

 private:
  Engine& engine_;
  bool is_open_ = true;
};

class NativeSocket final : public NativeSeat<SocketSeat> {
 public:
  NativeSocket(bot::NativeConnection connection, const bot::v1::Batch& first, Outfitting outfitting)
      : NativeSeat(std::move(outfitting)), connection_(std::move(connection)) {
    bot::v1::ServerMessage message;
    *message.mutable_batch() = first;
    client_.native.apply(message);
  }

  bool is_open() const override { return !connection_.closed(); }
  void close() override { connection_.connection().close(); }

  Result<> send(const classic::ClientMessage& message) override {
    const auto request = client_.request_for(message);
    if (!request) return fail("a native client cannot send that.");
    return connection_.send(*request).map_error([](const auto& failure) { return Error{failure.text}; });
  }

  bool catch_up() override {
    const auto pongs = [this] { return client_.native.count(bot::v1::Update::kPong); };
    const std::size_t before = pongs();
    std::ignore = send(classic::client::Ping{});  // if it has closed, its last words are still to be read
    while (is_open() && pongs() == before) {
      const auto message = connection_.receive();
      if (!message) client_.native.add_fault(message.error().text);
      if (!message || !*message) return !message || !is_open();
      client_.native.apply(**message);
    }
    return true;
  }

 private:
  bot::NativeConnection connection_;
};

}  // namespace

std::shared_ptr<Seat> native_seat_in_process(Engine& engine, const CharacterEntry& character,
                                             Outfitting outfitting) {
  const auto wire = std::make_shared<NativeWire>(engine, std::move(outfitting));
  engine.post(net::NativeAdmitted{wire, character});
  return wire;
}

Result<std::shared_ptr<SocketSeat>> native_seat_over_tcp(std::uint16_t port, const std::string& account,
                                                         const std::string& password,
                                                         const CharacterEntry& character,
                                                         Outfitting outfitting) {
  constexpr int native_port_offset = 8;
  auto connection = bot::NativeConnection::open(static_cast<std::uint16_t>(port + native_port_offset));
  if (!connection) return fail("{}", connection.error().text);
  const auto entry = connection->enter(account, password, character.name);
  if (!entry) return fail("{}", entry.error().text);
  return std::make_shared<NativeSocket>(std::move(*connection), entry->first, std::move(outfitting));
}

}  // namespace tessera::scenarios

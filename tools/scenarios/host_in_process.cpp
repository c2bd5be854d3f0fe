// A server with no threads and no sockets, whose clock moves only when it is told to.
#include "server/store/keeper.hpp"
#include "systems/net/link.hpp"
#include "tools/scenarios/native_seats.hpp"

namespace tessera::scenarios {
namespace {

class Wire final : public Seat, public net::Link, public std::enable_shared_from_this<Wire> {
 public:
  Wire(Engine& engine, const classic::Version& version, bot::ItemTypes types)
      : engine_(engine), version_(version), model_(version, std::move(types)) {}

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "a scenario"; }
  void deliver(classic::ByteView payload) override { model_.apply(payload); }
  void hang_up() override { is_open_ = false; }

  const bot::Model& model() const override { return model_; }
  bool is_open() const override { return is_open_; }

  // Through the codec, so that the server gets only what a client could have sent.
  Result<> send(const classic::ClientMessage& message) override {
    classic::Bytes bytes;
    classic::Writer out(bytes);
    encode(out, version_, message);
    classic::ByteView payload = bytes;
    auto decoded = classic::decode_client_message(payload, version_);
    if (!decoded) return fail("a client cannot send that: {}", describe(decoded.error()));
    engine_.post(net::Payload{shared_from_this(), std::move(*decoded)});
    return {};
  }

  void close() override {
    is_open_ = false;
    engine_.post(net::Disconnected{shared_from_this()});
  }

 private:
  Engine& engine_;
  const classic::Version& version_;
  bot::Model model_;
  bool is_open_ = true;
};

class InProcess final : public Host {
 public:
  explicit InProcess(const ClientKind& kind) : kind_(kind) {}

  Result<std::vector<std::string>> needs() override { return {}; }

  Result<> enrol(CharacterEntry& character, const Settings& settings) override {
    return open_account(fmt::format("player{}", ++enrolled_), "no password", character, settings);
  }

  Result<> boot(Engine::Options options, Duration downtime) override {
    keeper_ = options.keeper;
    options.virtual_start = stopped_at_ + downtime;
    return Engine::boot(std::move(options)).map([&](std::unique_ptr<Engine> engine) {
      engine_ = std::move(engine);
    });
  }

  Engine& engine() override { return *engine_; }

  Result<> stop() override {
    engine_->dispatch(Stopping{});
    stopped_at_ = engine_->now();
    Result<> closed = keeper_->close(stopped_at_);
    engine_.reset();
    keeper_.reset();
    return closed;
  }

  Result<std::shared_ptr<Seat>> connect(const CharacterEntry& character, Outfitting outfitting) override {
    if (kind_.is_native) return native_seat_in_process(*engine_, character, std::move(outfitting));
    const auto wire = std::make_shared<Wire>(*engine_, *kind_.version, std::move(outfitting.item_types));
    engine_->post(net::Admitted{wire, kind_.version, character});
    return wire;
  }

  Result<> pass(Duration length) override {
    engine_->advance(length);
    return {};
  }

 private:
  ClientKind kind_;
  std::int64_t enrolled_ = 0;
  Time stopped_at_ = Time(std::chrono::sys_days(std::chrono::year(2030) / 1 / 1)) + 12h;
  std::shared_ptr<Keeper> keeper_;  // its lock outlives the engine
  std::unique_ptr<Engine> engine_;
};

}  // namespace

std::unique_ptr<Host> host_in_process(const ClientKind& kind) { return std::make_unique<InProcess>(kind); }

}  // namespace tessera::scenarios

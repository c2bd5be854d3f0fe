// A listening server on a thread of its own and the real clock, with accounts and real logins on loopback.
#include <netinet/in.h>
#include <sys/socket.h>

#include <bit>
#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>

#include "server/base/log.hpp"
#include "server/store/keeper.hpp"
#include "server/tasks/pool.hpp"
#include "systems/accounts/passwords.hpp"
#include "tools/bot/client.hpp"
#include "tools/scenarios/native_seats.hpp"

namespace tessera::scenarios {
namespace {

bool is_free(int port) {
  const bot::Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const auto address =
      std::bit_cast<sockaddr>(sockaddr_in{.sin_family = AF_INET,
                                          .sin_port = htons(static_cast<std::uint16_t>(port)),
                                          .sin_addr = {htonl(INADDR_LOOPBACK)}});
  return bind(probe.number(), &address, sizeof address) == 0;
}

// A server has ten in a row. These are below the ports that Linux gives to outgoing connections.
Result<int> free_ports() {
  constexpr int lowest = 10'000, blocks = 1000, block = 10, tries = 100;
  std::random_device random;
  for (int tried = 0; tried < tries; ++tried) {
    const int first = lowest + static_cast<int>(random() % blocks) * block;
    int port = first;
    while (port < first + block && is_free(port)) ++port;
    if (port == first + block) return first;
  }
  return fail("found no free ports on 127.0.0.1");
}

// Holds the simulation thread between two inputs.
class Brake {
 public:
  // For the simulation thread. Returns whether it was held.
  bool obey() {
    std::unique_lock lock(mutex_);
    if (!is_applied_) return false;
    is_held_ = true;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !is_applied_; });
    is_held_ = false;
    changed_.notify_all();
    return true;
  }

  void thread_ended() {
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    changed_.notify_all();
  }

  // Returns once the thread is held, or runs again. False if it has ended.
  bool set(bool is_applied, Engine& engine) {
    std::unique_lock lock(mutex_);
    is_applied_ = is_applied;
    changed_.notify_all();
    engine.post(Event());
    changed_.wait(lock, [this] { return is_held_ == is_applied_ || has_ended_; });
    return !has_ended_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool is_applied_ = false;
  bool is_held_ = false;
  bool has_ended_ = false;
};

class Socket final : public SocketSeat {
 public:
  explicit Socket(bot::Client client) : client_(std::move(client)) {}

  const bot::Model& model() const override { return client_.model(); }
  bool is_open() const override { return !client_.closed(); }
  void close() override { client_.connection().close(); }
  Result<> send(const classic::ClientMessage& message) override {
    return client_.send(message).map_error([](std::string why) { return Error{std::move(why)}; });
  }

  bool catch_up() override {
    return !is_open() || client_.catch_up() || !model().faults().empty() || client_.wait_until_closed(1s);
  }

 private:
  bot::Client client_;
};

class OverTcp final : public Host {
 public:
  explicit OverTcp(const ClientKind& kind) : kind_(kind) {}
  ~OverTcp() override { end_thread(); }
  OverTcp(const OverTcp&) = delete;
  OverTcp& operator=(const OverTcp&) = delete;

  Result<std::vector<std::string>> needs() override {
    return free_ports().map([&](int first) -> std::vector<std::string> {
      port_ = static_cast<std::uint16_t>(first);
      return {"server.bind=127.0.0.1",
              fmt::format("server.port={}", first),
              "net.public_address=127.0.0.1",
              "net.public_port=0",
              "clients.versions=[]",
              "clients.originals=[]",
              "clients.rsa_key=",
              "net.connections_per_address=0",
              "net.connects_per_minute=0",
              "net.messages_per_second=100000",
              "accounts.hash_memory_kib=8",
              "accounts.hash_passes=1"};
    });
  }

  Result<> enrol(CharacterEntry& character, const Settings& settings) override {
    const std::string account = std::to_string(100'001 + accounts_.size());
    return hash_password(password_, hash_cost(settings))
        .and_then([&](const std::string& hash) { return open_account(account, hash, character, settings); })
        .map([&] { accounts_[character.id] = account; });
  }

  Result<> boot(Engine::Options options, Duration downtime) override {
    std::this_thread::sleep_for(downtime);
    keeper_ = options.keeper;
    brake_.emplace();
    // Having been held, the engine takes another turn at once, for what it was given meanwhile.
    const auto obey = [this](Time now) { return brake_->obey() ? std::optional(now) : std::nullopt; };
    const auto join = [this, obey](System& system) {
      system.on_idle(obey);
      system.on_serve([this](TaskPool& tasks) {
        tasks_ = &tasks;
        return Result<>();
      });
    };
    options.systems.push_back({"scenario_brake", join, __FILE__});
    auto booted = Engine::boot(std::move(options));
    if (!booted) return tl::unexpected(booted.error());
    engine_ = std::move(*booted);
    if (auto served = engine_->serve(); !served) return served;
    thread_ = std::thread([this] { simulate(); });
    return hold();
  }

  Engine& engine() override { return *engine_; }

  Result<> stop() override {
    end_thread();
    sockets_.clear();
    Result<> closed = keeper_->close(engine_->now());
    engine_.reset();
    keeper_.reset();
    return closed;
  }

  Result<std::shared_ptr<Seat>> connect(const CharacterEntry& character, Outfitting outfitting) override {
    brake_->set(false, *engine_);
    auto seat = kind_.is_native ? native_seat_over_tcp(port_, accounts_.at(character.id), password_,
                                                       character, std::move(outfitting))
                                : classic_seat(character, std::move(outfitting.item_types));
    if (auto held = hold(); !held) return tl::unexpected(held.error());
    if (!seat) return tl::unexpected(seat.error());
    return sockets_.emplace_back(std::move(*seat));
  }

  Result<> pass(Duration length) override {
    // The clients answer pings only while they read.
    constexpr Duration slice = 250ms;
    brake_->set(false, *engine_);
    std::erase_if(sockets_, [](const auto& socket) { return !socket->is_open(); });
    const auto catch_up = [this] { return std::ranges::all_of(sockets_, &SocketSeat::catch_up); };
    const auto end = bot::Clock::now() + length;
    bool answers = catch_up();
    // A second round brings each client what the others' messages caused.
    do {
      std::this_thread::sleep_for(std::min<Duration>(slice, bot::time_until(end)));
      answers = answers && catch_up();
    } while (answers && bot::Clock::now() < end);
    // A step is not over while it waits for the store or a worker. One may hand on to the other, hence two
    // looks.
    for (int calm_looks = 0; answers && calm_looks < 2;) {
      if (auto held = hold(); !held) return held;
      calm_looks = keeper_->is_fetching() || tasks_->is_busy() ? 0 : calm_looks + 1;
      if (bot::Clock::now() > end + 1min) return fail("the server's store or workers do not get done");
      brake_->set(false, *engine_);
      if (calm_looks == 0) std::this_thread::sleep_for(1ms);
      answers = catch_up();
    }
    if (auto held = hold(); !held) return held;
    return answers ? Result<>() : fail("the server does not answer");
  }

 private:
  Result<std::shared_ptr<SocketSeat>> classic_seat(const CharacterEntry& character,
                                                   bot::ItemTypes types) const {
    auto client = bot::Client::log_in(
        port_, {.account = accounts_.at(character.id), .password = password_, .character = character.name},
        std::move(types), {.version = kind_.version});
    if (!client) return fail("{}", client.error().text);
    return std::make_shared<Socket>(std::move(*client));
  }

  void simulate() {
    try {
      engine_->run();
    } catch (const std::exception& error) {
      log::error("{}", error.what());
    }
    brake_->thread_ended();
  }

  Result<> hold() { return brake_->set(true, *engine_) ? Result<>() : fail("the server has stopped"); }

  void end_thread() {
    if (!thread_.joinable()) return;
    brake_->set(false, *engine_);
    engine_->stop();
    thread_.join();
  }

  ClientKind kind_;
  const std::string password_ = random_text(16);
  std::map<std::int64_t, std::string> accounts_;  // by character
  std::uint16_t port_ = 0;
  std::optional<Brake> brake_;
  std::shared_ptr<Keeper> keeper_;  // its lock outlives the engine
  std::unique_ptr<Engine> engine_;
  const TaskPool* tasks_ = nullptr;  // the engine's
  std::vector<std::shared_ptr<SocketSeat>> sockets_;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Host> host_over_tcp(const ClientKind& kind) { return std::make_unique<OverTcp>(kind); }

}  // namespace tessera::scenarios

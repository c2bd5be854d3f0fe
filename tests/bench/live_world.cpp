#include "tests/bench/live_world.hpp"

#include <ctime>
#include <future>

#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "server/store/keeper.hpp"
#include "tests/support/program.hpp"

namespace tessera::bench {
namespace {

class DeafLink final : public net::Link {
 public:
  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "the benchmark"; }
  void deliver(classic::ByteView) override {}
  void hang_up() override {}
};

struct Chore {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::function<Commands(const Context&)> effect;
  std::shared_ptr<std::promise<Result<>>> done;

  Result<> run(Transaction& transaction) const {
    done->set_value(transaction.run(effect(transaction.context())));
    return {};
  }
};
TESSERA_COMMAND(Chore)

struct ChoreAsked {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Chore chore;
};
TESSERA_EVENT(ChoreAsked)

Milliseconds thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

}  // namespace

LiveWorld::LiveWorld(const std::map<std::string, std::string>& files,
                     const std::vector<std::string>& settings) {
  folder_.write("pack/pack.yaml", test::harbour_extended());
  for (const auto& [name, text] : files) folder_.write("pack/" + name, text);
  std::vector layers{or_throw(parse_assignment("server.store=" + (folder_ / "world.db"), "bench"))};
  for (const std::string& setting : settings) layers.push_back(or_throw(parse_assignment(setting, "bench")));
  Pack pack = load_pack(folder_ / "pack", layers);
  if (!pack.faults.all().empty()) throw std::runtime_error(pack.faults.all().front().text());
  Engine::Options options = options_of(std::move(pack));
  options.keeper = or_throw(Keeper::open(*options.world, options.settings));
  options.systems.push_back({"stopwatch", [this](System& system) { join(system); }, __FILE__});
  engine_ = or_throw(Engine::boot(std::move(options)));
  thread_ = std::thread([this] { engine_->run(); });
}

LiveWorld::~LiveWorld() {
  engine_->stop();
  thread_.join();
}

void LiveWorld::join(System& system) {
  system.on<ChoreAsked>([](const ChoreAsked& asked, const Context&) { return Commands{asked.chore}; });
  system.on_idle([this](Time) {
    const Milliseconds now = thread_time(), turn = now - std::exchange(turn_began_, now);
    load_ = {load_.total + turn, std::max(load_.longest_turn, turn)};
    return std::optional<Time>();
  });
}

void LiveWorld::run(std::function<Commands(const Context&)> effect) {
  const auto done = std::make_shared<std::promise<Result<>>>();
  auto outcome = done->get_future();
  engine_->post(ChoreAsked{{std::move(effect), done}});
  if (const Result<> result = outcome.get(); !result) throw std::runtime_error(result.error().message);
}

void LiveWorld::wait_until(std::string_view what, const std::function<bool(const Context&)>& is_so) {
  const auto deadline = std::chrono::steady_clock::now() + 5min;
  for (bool is_over = false; !is_over; std::this_thread::sleep_for(10ms)) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error(fmt::format("it never came about that {}", what));
    run([&](const Context& ctx) {
      is_over = is_so(ctx);
      return Commands();
    });
  }
}

void LiveWorld::log_in(std::int64_t character, std::optional<Position> start) {
  links_[character] = std::make_shared<DeafLink>();
  engine_->post(net::Admitted{links_[character],
                              &classic::nearest_version(1098),
                              {character, fmt::format("Player {}", character), Group::player, start}});
}

void LiveWorld::wait_for_login(std::int64_t character) {
  wait_until("a player logged in",
             [&](const Context& ctx) { return ctx.world.find(Character{character}).place().is_tile(); });
}

void LiveWorld::send(std::int64_t character, classic::ClientMessage message) {
  engine_->post(net::Payload{links_.at(character), std::move(message)});
}

// It waits on both sides until the store has been handed what came before, which is work for that thread too.
Load LiveWorld::measure(const std::function<void()>& work) {
  Load taken;
  const auto take = [&] {
    std::this_thread::sleep_for(300ms);
    run([&](const Context&) {
      taken = std::exchange(load_, {});
      return Commands();
    });
  };
  take();
  work();
  take();
  return taken;
}

}  // namespace tessera::bench

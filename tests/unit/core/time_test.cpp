// Timers and tasks, on the virtual clock and on real threads.
#include <thread>

#include "server/engine/timers.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

// Logs each Ping's number, and when it came.
class Timed : public Sandbox {
  void SetUp() override {
    define("ear", [&](System& system) {
      system.observe<Ping>([&](const Ping& ping, const Sight& sight) {
        heard.push_back(fmt::format("{} at {}", ping.number, (sight.now - dawn).count()));
      });
    });
  }
};

TEST_F(Timed, TimersFireAtTheirMomentInTheOrderTheyWereSet) {
  boot();
  must({Schedule{{}, 24h * 400, Ping{.number = 5}}, Schedule{{}, 10s, Ping{.number = 2}},
        Schedule{{}, 10s, Ping{.number = 3}}, Schedule{{}, -5s, Ping{.number = 1}},
        Schedule{{}, Duration::max(), Ping{.number = 6}}});
  engine->advance(9s);
  must(Schedule{{}, 1s, Ping{.number = 4}});
  engine->advance(999ms);
  EXPECT_THAT(heard, ElementsAre("1 at 1"));
  engine->advance(24h * 500);
  EXPECT_THAT(heard, ElementsAre("1 at 1", "2 at 10000", "3 at 10000", "4 at 10000", "5 at 34560000000"));
}

TEST_F(Timed, TimersGoWithTheirOwner) {
  boot();
  const Entity bag = spawn(purse, here);
  const Entity item = world().at(here)[0];
  must({Schedule{world().slot(bag, 3), 1s, Ping{.number = 1}}, Schedule{bag, 1h, Ping{.number = 2}},
        Schedule{item, 1s, Ping{.number = 3}}});
  must({Schedule{bag, 1s, Ping{.number = 4}}, Destroy{bag}, Unschedule<Ping>{item},
        Schedule{item, 2s, Ping{.number = 5}}, Unschedule<Note>{item}});
  engine->advance(2h);
  EXPECT_THAT(heard, ElementsAre("5 at 2000"));
}

TEST(TimerWheel, AgreesWithASortedList) {
  struct Entry {
    Time due;
    Entity owner;
    int number;
  };
  Dice dice(1);
  Time now = dawn;
  Timers timers(now);
  std::vector<Entry> model;
  const auto any_length = [&] {
    constexpr std::array scales{3, 100, 4100, 20'000};
    return Duration(dice.chance(10) ? dice.between(4094, 4098) : dice.between(0, scales.at(dice.below(4))));
  };
  for (int number = 0; number < 20'000; ++number) {
    const Entity owner = Entity::made(dice.between(1, 20), 1);
    if (dice.chance(75)) {
      const Entry entry{now + any_length(), owner, number};
      timers.add(owner, entry.due, Ping{.number = number});
      model.insert(std::ranges::upper_bound(model, entry.due, {}, &Entry::due), entry);
    } else if (dice.chance(30)) {
      timers.drop(owner, nullptr);
      std::erase_if(model, [&](const Entry& entry) { return entry.owner == owner; });
    } else {
      now += any_length() / dice.between(1, 4);
      for (; !model.empty() && model.front().due <= now; model.erase(model.begin())) {
        ASSERT_EQ(timers.take_due(now).value().as<Ping>().number, model.front().number);
      }
      ASSERT_FALSE(timers.take_due(now));
    }
    ASSERT_EQ(timers.size(), model.size());
    ASSERT_EQ(timers.next_due(), model.empty() ? std::nullopt : std::optional(model.front().due));
  }
}

// The token's count of owners tells whether the task still exists.
using Token = std::shared_ptr<int>;

Task count(Duration interval, [[maybe_unused]] Token token) {
  for (int number = 1;; ++number) {
    co_await sleep(interval);
    co_yield Ping{.number = number};
  }
}

Task work() {
  const int answer = co_await offload([] { return 42; });
  co_yield Ping{.number = answer};
  co_await offload([]() -> int { throw std::runtime_error("disk on fire"); });
  co_yield Ping{.number = -1};
}

TEST_F(Timed, ATopLevelTaskRunsFromBootUntilShutdown) {
  const Token token = std::make_shared<int>();
  define("clock", [&](System& system) { system.task(count(1s, token)); });
  boot();
  engine->advance(2500ms);
  EXPECT_THAT(heard, ElementsAre("1 at 1000", "2 at 2000"));
  EXPECT_EQ(token.use_count(), 2);
  engine.reset();
  EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Timed, ALaunchedTaskIsCancelledWithItsOwner) {
  const Token token = std::make_shared<int>();
  boot();
  const Entity owner = spawn(stone, here);
  must(Launch{count(1s, token), owner});
  engine->advance(1500ms);
  must(Launch{count(1ms, token), owner});
  must({Launch{count(1ms, token), owner}, Destroy{owner}});
  engine->advance(1min);
  EXPECT_THAT(heard, ElementsAre("1 at 1000"));
  EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Timed, OffloadGivesItsResultOrItsException) {
  define("worker", [](System& system) {
    system.on<Booted>([](const Booted&, const Context&) -> Commands { return Launch{work()}; });
  });
  boot();
  engine->advance(1s);
  EXPECT_THAT(heard, ElementsAre("42 at 0"));
  EXPECT_THAT(take_errors(), ElementsAre("a task of worker failed: disk on fire"));
}

Task report_threads(std::thread::id simulation) {
  const auto lane = std::this_thread::get_id();
  const auto worker = co_await offload([] { return std::this_thread::get_id(); });
  co_await sleep(2ms);
  const bool apart = lane != simulation && worker != simulation && worker != lane;
  Note note{apart && lane == std::this_thread::get_id() ? "apart" : "mixed up"};
  co_yield note;
}

using RealThreads = Sandbox;

TEST_F(RealThreads, TasksTimersAndShutdownWorkTogether) {
  const Token owned = std::make_shared<int>();
  const Token endless = std::make_shared<int>();
  const Entity owner = Entity::mapped(here, 3);
  define("threads", [&](System& system) {
    system.task(count(0ms, endless));
    system.task(report_threads(std::this_thread::get_id()));
    system.on<Note>([&](const Note& note, const Context&) -> Commands {
      heard.push_back(note.text);
      return {Launch{count(1h, owned), owner}, Schedule{{}, 2ms, Poke{}}};
    });
    system.on<Poke>([&](const Poke&, const Context&) -> Commands { return Destroy{owner}; });
    system.on<Ping>([&](const Ping&, const Context& ctx) {
      EXPECT_THAT(heard, Not(testing::Contains("stopping")));
      if (!ctx.world[owner] && owned.use_count() == 1) engine->stop();
      return Commands();
    });
    system.observe<Stopping>([&](const Stopping&, const Sight&) { heard.emplace_back("stopping"); });
  });
  ASSERT_TRUE(try_boot({"server.io_threads=2"}, std::nullopt));
  engine->run();
  EXPECT_THAT(heard, ElementsAre("apart", "stopping"));
  EXPECT_EQ(endless.use_count(), 1);
}

TEST(Dice, GiveTheSameRollsOnAnyMachine) {
  Dice dice(0);
  EXPECT_EQ(dice.next(), 0xE220A8397B1DCDAF);  // SplitMix64's first output
  std::array<int, 6> faces{};
  for (int roll = 0; roll < 6000; ++roll) ++faces.at(dice.between(1, 6) - 1);
  EXPECT_THAT(faces, testing::Each(AllOf(testing::Gt(900), testing::Lt(1100))));
}

}  // namespace
}  // namespace tessera::test

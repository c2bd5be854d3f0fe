// Init, Start, Update and Deinit: their order, their pace, the fuse, and restarts.
#include "server/engine/lifecycle.hpp"

#include "tests/unit/core/stored_sandbox.hpp"

namespace tessera::test {
namespace {

struct Living {
  int name = 0;
  int young = 0;    // how many like it its Init makes
  int reborn = 0;   // and its Deinit
  int budding = 0;  // and each Update
};
TESSERA_ATTRIBUTE(Living, name, young, reborn, budding)

Commands copies(const Living& living, int count) {
  Commands commands;
  for (int made = 0; made < count; ++made) commands.append(Spawn{entity(stone, living), parked});
  return commands;
}

class Life : public Store {
 protected:
  Life() {
    define("life", [this](System& system) {
      system.on<Init, Living>([this](const Init&, const Living& living, const Context&) {
        tell("init", living);
        return copies(living, living.young);
      });
      system.on<Start, Living>([this](const Start&, const Living& living, const Context&) {
        tell("start", living);
        return Commands();
      });
      system.on<Update, Living>([this](const Update& update, const Living& living, const Context& ctx) {
        EXPECT_EQ(update.elapsed, ctx.elapsed);
        heard.push_back(fmt::format("update {} after {}", living.name, ctx.elapsed.count()));
        return copies(living, living.budding);
      });
      system.on<Deinit, Living>([this](const Deinit& end, const Living& living, const Context& ctx) {
        EXPECT_EQ(ctx.elapsed, 0ms);
        tell("deinit", living);
        last = end;
        return copies(living, living.reborn);
      });
    });
  }

  void tell(std::string_view what, const Living& living) {
    heard.push_back(fmt::format("{} {}", what, living.name));
  }
  Lines take() { return std::exchange(heard, {}); }
  std::size_t times(const std::string& line) const {
    return static_cast<std::size_t>(std::ranges::count(heard, line));
  }
  std::size_t alive() const { return world().all_with(type_of<Living>()).size(); }

  Deinit last;
};

TEST_F(Life, AllInitsOfABatchComeBeforeItsStartsAndDeinitComesLastWithACopy) {
  boot();
  Blueprint family = entity(stone, Living{1}, Mark{9});
  family.children = {entity(stone, Living{2})};
  must({Emit{Note{"news"}}, Spawn{family, there}, Spawn{entity(stone, Living{3}), here}});
  EXPECT_THAT(take(), ElementsAre("init 1", "init 2", "init 3", "start 1", "start 2", "start 3", "news"));

  const Entity parent = top(there);
  must({Set{parent, Mark{10}}, Destroy{parent}, Emit{Note{"news"}}, Spawn{entity(stone, Living{4}), here}});
  EXPECT_THAT(take(), ElementsAre("init 4", "start 4", "news", "deinit 2", "deinit 1"));
  EXPECT_EQ(last.target, parent);
  EXPECT_EQ(last.from, Place(there));
  EXPECT_EQ(world().view(last.last).get_or<Mark>().value, 10);
}

TEST_F(Life, WhatItsEffectsMakeBeginsInTheSameCascade) {
  define("heirs", [](System& system) {
    const auto heir = [](int name) {
      return [name](const auto&, const Context&) -> Commands {
        return {Spawn{entity(stone, Living{name}), parked}};
      };
    };
    system.on<Init>(Living{1}, heir(2));
    system.on<Start>(Living{1}, heir(3));
    system.on<Deinit>(Living{1}, heir(4));
  });
  boot();
  must(Destroy{spawn(entity(stone, Living{1}), there)});
  EXPECT_THAT(take(), ElementsAre("init 1", "init 2", "start 1", "init 3", "start 2", "start 3", "deinit 1",
                                  "init 4", "start 4"));
}

TEST_F(Life, ItFollowsTheAttributeAndWhatNeverCameToPassHasNone) {
  boot();
  const Entity thing = spawn(stone, there);
  must(Set{thing, Living{1}});
  must(Set{thing, Living{2}});
  must({Unset<Living>{thing}, Set{thing, Living{3}}});
  must(Unset<Living>{thing});
  engine->advance(5s);
  EXPECT_THAT(take(), ElementsAre("init 1", "start 1", "deinit 3"));
  EXPECT_TRUE(world()[last.target]);

  must({Set{thing, Living{4}}, Unset<Living>{thing}});
  must({Set{thing, Living{5}}, Destroy{thing}});
  EXPECT_NE(attempt({Spawn{entity(stone, Living{6}), there}, Destroy{thing}}), "done");
  engine->advance(5s);
  EXPECT_THAT(take(), testing::Each(HasSubstr("no longer there")));
}

TEST_F(Life, ATransformBeginsAndEndsWhatThePrefabsDifferIn) {
  define("marks", [this](System& system) {
    const auto telling = [this](const char* line) {
      return [this, line](const auto&, const Context&) {
        heard.emplace_back(line);
        return Commands();
      };
    };
    system.on<Init, Mark>(telling("marked"));
    system.on<Deinit, Mark>(telling("unmarked"));
  });
  boot();
  const Entity thing = spawn(entity(stone, Living{1}), there);
  take();
  must(Transform{thing, coin});
  must(Transform{thing, stone});
  EXPECT_THAT(take(), ElementsAre("marked", "unmarked"));
}

TEST_F(Life, UpdatesComeAtEachThingsRateUnlessItIsAsleepOrShelved) {
  boot();
  const Entity slow = spawn(entity(stone, Living{1}, Shelf{"slow"}), there);
  const Entity quick = spawn(entity(stone, Living{2}, Updates{400ms}), there);
  take();
  engine->advance(1s);
  EXPECT_THAT(take(), ElementsAre("update 2 after 400", "update 2 after 400", "update 1 after 1000"));

  must({Set{quick, Asleep{}}, Move{slow, parked}});
  engine->advance(1h);
  EXPECT_THAT(take(), IsEmpty());
  EXPECT_FALSE(engine->timers().next_due());

  must({Unset<Asleep>{quick}, Move{slow, there}});
  engine->advance(500ms);
  must(Set{quick, Updates{700ms}});
  engine->advance(700ms);
  EXPECT_THAT(take(),
              ElementsAre("start 1", "update 2 after 400", "update 1 after 1000", "update 2 after 800"));
  must({Destroy{quick}, Destroy{slow}});
  EXPECT_FALSE(engine->timers().next_due());
}

TEST_F(Life, TheFuseEndsEndlessSpawningAndLeavesNothingWithoutItsInit) {
  boot();
  const auto expect_blown = [&](const std::string& limit) {
    EXPECT_THAT(take_errors(), ElementsAre(AllOf(HasSubstr("system life"), HasSubstr(limit))));
    EXPECT_EQ(times("init 0") - times("deinit 0"), alive());
    EXPECT_EQ(times("start 0"), times("init 0"));
  };
  const auto clear = [&] {
    for (const Entity thing : world().all_with(type_of<Living>())) must(Destroy{thing});
    engine->advance(2s);
    take();
  };
  spawn(entity(stone, Living{.young = 1}), there);
  expect_blown("32 generations");
  EXPECT_EQ(alive(), Lifecycle::generations_max);
  clear();

  spawn(entity(stone, Living{.young = 3}), there);
  expect_blown("10000 things");
  EXPECT_LE(alive(), Lifecycle::offspring_max + 4);
  clear();

  // One that is destroyed as it starts, and comes back in its Deinit.
  engine.reset();
  define("reaper", [](System& system) {
    system.on<Start, Living>(
        [](const Start& start, const Context&) -> Commands { return {Destroy{start.target}}; });
  });
  boot();
  spawn(entity(stone, Living{.reborn = 1}), there);
  expect_blown("32 generations");
  EXPECT_EQ(alive(), 0);
}

TEST_F(Life, TheFuseSparesALargeBatchAndGrowthOverTime) {
  boot();
  must(copies({}, Lifecycle::offspring_max + 1));
  EXPECT_EQ(times("start 0"), Lifecycle::offspring_max + 1);
  for (const Entity thing : world().all_with(type_of<Living>())) must(Destroy{thing});
  spawn(entity(stone, Living{.budding = 1}), there);
  engine->advance(6s);
  EXPECT_EQ(alive(), 64);
}

TEST_F(Life, AfterARestartStartRunsAgainAndInitDoesNot) {
  map = [](WorldBuilder& builder) {
    Blueprint holder(purse);
    holder.children = {entity(stone, Living{2})};
    builder.add(corner, holder);
    builder.add(there, entity(stone, Living{1}));
  };
  start();
  EXPECT_THAT(take(),
              ElementsAre(HasSubstr("init"), HasSubstr("init"), HasSubstr("start"), HasSubstr("start")));
  spawn(entity(stone, Living{3}), here);
  must(Move{spawn(entity(stone, Living{4}, Shelf{"ann"}), here), parked});
  for (int boots = 0; boots < 2; ++boots) {
    take();
    restart();
    EXPECT_THAT(take(), testing::UnorderedElementsAre("start 1", "start 2", "start 3"));
    engine->advance(1s);
    EXPECT_THAT(take(), testing::UnorderedElementsAre("update 1 after 1000", "update 2 after 1000",
                                                      "update 3 after 1000"));
  }
  must(Move{fetch("ann"), here});
  EXPECT_THAT(take(), ElementsAre("start 4"));
}

}  // namespace
}  // namespace tessera::test

// Which effects hear of an event, in what order, and where a loop ends.
#include "server/engine/dispatcher.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

class Dispatch : public Sandbox {
 protected:
  Commands say(std::string line, Commands then = {}) {
    heard.push_back(std::move(line));
    return then;
  }
  Lines hear(Event event) {
    engine->dispatch(std::move(event));
    return std::exchange(heard, {});
  }
  // A system that says its name at each Ping.
  void define_named(const std::string& name, const std::string& before = {}, const std::string& after = {}) {
    define(name, [=, this](System& system) {
      if (!before.empty()) system.runs_before(before);
      if (!after.empty()) system.runs_after(after);
      system.on<Ping>([=, this](const Ping&, const Context&) { return say(name); });
    });
  }
  std::string boot_error(const Lines& settings = {}) {
    const Result<> booted = try_boot(settings);
    return booted ? "booted" : booted.error().message;
  }
};

TEST_F(Dispatch, ARequestPassesItsStages) {
  define("rules", [&](System& system) {
    system.after<Poke>([&](const Poke& poke, const Outcome& outcome, const Context&) {
      return say(fmt::format("after {} {}", poke.force, outcome ? "done" : outcome.error().message));
    });
    system.fallback<Poke>(
        [&](const Poke& poke, const Context&) { return poke.force == 6 ? pass : say("fallback"); });
    system.on<Poke>([&](const Poke& poke, const Context&) { return poke.force == 2 ? say("first") : pass; });
    system.on<Poke>([&](const Poke& poke, const Context&) -> Commands {
      if (poke.force == 8) return refuse("Stuck.");
      return poke.force == 2 ? say("second") : pass;
    });
    system.before<Poke>([](Poke& poke, const Context&) {
      poke.force *= 2;
      return allow;
    });
    system.before<Poke>([](Poke& poke, const Context&) { return poke.force > 9 ? refuse("Ouch.") : allow; });
    system.on<Refused>([&](const Refused& refused, const Context&) {
      EXPECT_NE(refused.cause.get<Poke>(), nullptr);
      return say("told " + refused.reason, refuse("A refusal of a refusal is not reported."));
    });
  });
  boot();
  EXPECT_THAT(hear(Poke{.force = 1}), ElementsAre("first", "after 2 done"));
  EXPECT_THAT(hear(Poke{.force = 2}), ElementsAre("fallback", "after 4 done"));
  EXPECT_THAT(hear(Poke{.force = 3}), ElementsAre("after 6 Nothing happens.", "told Nothing happens."));
  EXPECT_THAT(hear(Poke{.force = 4}), ElementsAre("after 8 Stuck.", "told Stuck."));
  EXPECT_THAT(hear(Poke{.force = 5}), ElementsAre("after 10 Ouch.", "told Ouch."));
}

TEST_F(Dispatch, AnAfterEffectCannotUndoTheRequest) {
  define("rules", [](System& system) {
    system.on<Poke>([](const Poke&, const Context&) -> Commands { return Spawn{coin, beyond}; });
    system.after<Poke>([](const Poke&, const Outcome&, const Context&) -> Commands {
      return {Spawn{stone, beyond}, Destroy{}};
    });
  });
  boot();
  engine->dispatch(Poke{});
  must(Request{Poke{}});
  EXPECT_THAT(names_at(beyond), ElementsAre("coin", "coin"));
}

TEST_F(Dispatch, EachEffectOfAFactIsATransactionOfItsOwn) {
  define("rules", [&](System& system) {
    system.on<Ping>([](const Ping&, const Context&) -> Commands {
      return {Spawn{coin, beyond}, Emit{Note{}}};
    });
    system.on<Ping>([](const Ping&, const Context&) -> Commands { return {Spawn{wall, beyond}, Destroy{}}; });
    system.on<Ping>([&](const Ping&, const Context&) { return say("sees " + names_at(beyond).at(0)); });
    system.on<Note>([&](const Note&, const Context&) { return say("emitted"); });
  });
  boot();
  EXPECT_THAT(hear(Ping{}), ElementsAre("sees coin", "emitted"));
}

TEST_F(Dispatch, RoutesByAttributeAndByValue) {
  define("many", [&](System& system) {
    for (int value = 0; value < 1000; ++value) {
      system.on<Ping>(Mark{value},
                      [=, this](const Ping&, const Context&) { return say(std::to_string(value)); });
    }
    system.on<Ping, Solid>([&](const Ping&, const Context&) { return say("solid"); });
    system.on<Ping, Mark>([&](const Ping&, const Mark& mark, const Context&) {
      return say(fmt::format("any {}", mark.value));
    });
  });
  boot();
  EXPECT_THAT(hear(Ping{world().at(here)[2]}), ElementsAre("1", "any 1"));
  EXPECT_THAT(hear(Ping{spawn(entity(wall, Mark{777}), there)}), ElementsAre("777", "solid", "any 777"));
  EXPECT_THAT(hear(Ping{world().at(here)[0]}), IsEmpty());
  EXPECT_THAT(hear(Ping{}), IsEmpty());
}

TEST_F(Dispatch, AnEffectIsSkippedOnceItsTargetNoLongerMatches) {
  define("rules", [&](System& system) {
    system.on<Ping>([](const Ping& ping, const Context&) -> Commands { return Set{ping.target, Mark{2}}; });
    system.on<Ping>(Mark{1}, [&](const Ping&, const Context&) { return say("old value"); });
    system.on<Ping, Mark>([&](const Ping& ping, const Context&) { return say("any", Destroy{ping.target}); });
    system.on<Ping, Mark>([&](const Ping&, const Context&) { return say("gone"); });
  });
  boot();
  EXPECT_THAT(hear(Ping{world().at(here)[2]}), ElementsAre("any"));
}

TEST_F(Dispatch, SystemsRunByDeclaredOrderAndThenByName) {
  define_named("d", "c");
  define_named("c");
  define_named("a", {}, "b");
  define_named("b");
  boot();
  EXPECT_THAT(hear(Ping{}), ElementsAre("b", "a", "d", "c"));
  std::ranges::reverse(systems);
  boot();
  EXPECT_THAT(hear(Ping{}), ElementsAre("b", "a", "d", "c"));
  boot({"systems.off=[b, d]"});
  EXPECT_THAT(hear(Ping{}), ElementsAre("a", "c"));
}

TEST_F(Dispatch, ABootFailsOnAMuddleOfSystems) {
  define_named("doors", "levers");
  EXPECT_THAT(boot_error(), HasSubstr("system doors is ordered against \"levers\", which is no system"));
  EXPECT_THAT(boot_error({"systems.off=dors"}), HasSubstr("Did you mean \"doors\"?"));
  define_named("levers", "doors");
  EXPECT_THAT(boot_error(), HasSubstr("in a circle among: doors, levers"));
  define("fussy", [](System& system) { system.reject("Not today."); });
  EXPECT_EQ(boot_error(), "Not today.");
  define_named("doors");
  EXPECT_EQ(boot_error(), "two systems are named \"doors\": in file0.cpp and in file3.cpp");
}

TEST(Types, TwoOfOneNameAreRefused) {
  const std::array twins{&type_of<Mark>(), &type_of<Ping>(), &type_of<Mark>()};
  EXPECT_TRUE(check_types(all_types()));
  EXPECT_THAT(check_types(twins).error().message, HasSubstr("two attributes are named \"mark\""));

  const Type command("poke", Role::command, {}, 0);
  EXPECT_THAT(check_types(std::array{&type_of<Poke>(), &command}).error().message,
              HasSubstr("two events or commands are named \"poke\""));
}

TEST_F(Dispatch, ALoopOfEventsIsCutAndLoggedWithItsSystems) {
  define("tick", [&](System& system) {
    system.on<Ping>([&](const Ping&, const Context&) { return say("", Emit{Note{}}); });
  });
  define("tock", [&](System& system) {
    system.on<Note>([&](const Note&, const Context&) { return say("", Emit{Ping{}}); });
  });
  define("bystander",
         [](System& system) { system.on<Ping>([](const Ping&, const Context&) { return Commands(); }); });
  boot();
  for (int input = 0; input < 2; ++input) {
    EXPECT_EQ(hear(Ping{}).size(), Dispatcher::chain_max + 1);
    EXPECT_THAT(take_errors(), ElementsAre(testing::EndsWith("the systems in it: tick, tock")));
  }
}

TEST_F(Dispatch, ALoopThatDoublesIsCutToo) {
  define("rabbits", [&](System& system) {
    system.on<Ping>([&](const Ping&, const Context&) { return say("", {Emit{Ping{}}, Emit{Ping{}}}); });
  });
  boot();
  EXPECT_EQ(hear(Ping{}).size(), Dispatcher::events_max);
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("rabbits")));
}

TEST_F(Dispatch, ALoopOfRequestsIsUndoneAndLoggedWithItsSystems) {
  for (const int turn : {0, 1}) {
    define(turn == 0 ? "tick" : "tock", [turn](System& system) {
      system.on<Poke>([turn](const Poke& poke, const Context&) -> Commands {
        if (poke.force != turn) return pass;
        return {Spawn{stone, beyond}, Request{Poke{.force = 1 - turn}}};
      });
    });
  }
  boot();
  engine->dispatch(Poke{});
  EXPECT_THAT(names_at(beyond), IsEmpty());
  EXPECT_THAT(take_errors(), ElementsAre(AllOf(HasSubstr("nested over 64 deep"), HasSubstr("tick, tock"))));
}

}  // namespace
}  // namespace tessera::test

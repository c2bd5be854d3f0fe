// Whole or not at all: rollbacks, savepoints, provisional handles, and what a commit tells whom.
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

using Transactions = Sandbox;

Task tell(std::string text) {
  Note note{std::move(text)};
  co_yield note;
}

Commands one_of_each(const World& world) {
  const Tile tile = world.at(here);
  return {Spawn{purse, inside(tile[3])},
          Move{tile[2], there},
          Set{tile[0], Serial{4}},
          Unset<Solid>{tile[1]},
          Transform{tile[1], ghost},
          Destroy{tile[3]},
          Send{Note{"sent"}},
          Emit{Note{"emitted"}},
          Schedule{{}, 1s, Note{"scheduled"}},
          Unschedule<Ping>{},
          Launch{tell("launched")}};
}

class Endings : public Sandbox {
 protected:
  // Runs one command of each kind and then `last`. Returns whether the world changed.
  bool run_with(Script last) {
    define("busy", [&](System& system) {
      system.on<Poke>([last](const Poke&, const Context& ctx) {
        Commands commands = one_of_each(ctx.world);
        commands.append(last);
        return commands;
      });
      system.observe<Note>([&](const Note& note, const Sight&) { heard.push_back(note.text); });
      system.observe<Moved>([&](const Moved&, const Sight&) { heard.emplace_back("moved"); });
      system.observe<Ping>([&](const Ping&, const Sight&) { heard.emplace_back("old timer"); });
      system.observe<Refused>([&](const Refused& no, const Sight&) { heard.push_back("no: " + no.reason); });
      system.on_commit([&](const Commit&) { heard.emplace_back("commit"); });
    });
    boot();
    must(Schedule{{}, 2s, Ping{}});
    const std::string before = dump(world());
    engine->dispatch(Poke{});
    engine->advance(1min);
    return dump(world()) != before;
  }
};

TEST_F(Endings, ACommitDoesEverything) {
  EXPECT_TRUE(run_with({[](Transaction&) { return allow; }}));
  EXPECT_THAT(heard, ElementsAre("moved", "sent", "commit", "emitted", "launched", "scheduled"));
}

TEST_F(Endings, ARefusalLeavesNoTrace) {
  EXPECT_FALSE(run_with({[](Transaction&) { return refuse("Too late."); }}));
  EXPECT_THAT(heard, ElementsAre("no: Too late.", "old timer"));
}

TEST_F(Endings, AnExceptionLeavesNoTraceButInTheLog) {
  EXPECT_FALSE(run_with({[](Transaction&) -> Result<> { throw std::runtime_error("oops"); }}));
  EXPECT_THAT(heard, ElementsAre("no: ", "old timer"));
  EXPECT_THAT(take_errors(), ElementsAre(AllOf(HasSubstr("system busy failed on poke"), HasSubstr("oops"))));
}

TEST_F(Transactions, AProvisionalHandleServesLaterCommandsOnly) {
  Entity bag;
  Entity unused;
  define("maker", [&](System& system) {
    system.on<Ping>([&](const Ping& ping, const Context& ctx) -> Commands {
      bag = ctx.new_entity();
      unused = ctx.new_entity();
      EXPECT_FALSE(ctx.world[bag]);
      if (ping.number == 0) return {Set{bag, Mark{2}}, Spawn{stone, there, bag}};
      return {Spawn{stone, there, bag}, Set{bag, Mark{2}}, Spawn{coin, inside(bag)}};
    });
  });
  boot();
  engine->dispatch(Ping{.number = 0});
  const Entity too_early = bag;
  engine->dispatch(Ping{.number = 1});
  EXPECT_FALSE(world()[too_early]);
  EXPECT_EQ(world()[bag].get_or<Mark>().value, 2);
  EXPECT_EQ(world()[bag].children().size(), 1);
  for (const Entity stale : {too_early, unused, bag}) {
    EXPECT_NE(attempt(Spawn{stone, there, stale}), "done");
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("needs a handle from new_entity")));
  }
}

TEST_F(Transactions, ANestedRequestIsPartOfItsCaller) {
  define("rule", [&](System& system) {
    system.before<Poke>([](Poke& poke, const Context&) { return poke.force > 5 ? refuse("Ouch.") : allow; });
    system.on<Poke>([](const Poke&, const Context&) -> Commands { return Spawn{coin, beyond}; });
    system.after<Poke>(
        [](const Poke&, const Outcome&, const Context&) -> Commands { return Send{Note{"poked"}}; });
    system.observe<Note>([&](const Note& note, const Sight&) { heard.push_back(note.text); });
    system.on_commit([&](const Commit& commit) { heard.push_back(std::to_string(commit.changes.size())); });
  });
  boot();
  EXPECT_EQ(attempt({Spawn{stone, beyond}, Request{Poke{}}, Request{Poke{.force = 9}}}), "Ouch.");
  EXPECT_THAT(names_at(beyond), IsEmpty());
  must({Spawn{stone, beyond}, Request{Poke{}}});
  EXPECT_THAT(names_at(beyond), ElementsAre("coin", "stone"));
  EXPECT_THAT(heard, ElementsAre("poked", "2"));
}

TEST_F(Transactions, ASystemsCommandReadsItsWritesAndMayTryAgain) {
  define("ear", [&](System& system) {
    system.observe<Note>([&](const Note& note, const Sight&) { heard.push_back(note.text); });
  });
  boot();
  must({Spawn{grass, beyond}, Script{[](Transaction& transaction) {
          EXPECT_EQ(transaction.world().at(beyond).size(), 1);
          const Entity made = transaction.context().new_entity();
          EXPECT_FALSE(transaction.run({Spawn{wall, beyond, made}, Send{Note{"first"}}, Request{Poke{}}}));
          EXPECT_FALSE(transaction.world()[made]);
          return transaction.run({Spawn{coin, beyond, made}, Send{Note{"second"}}});
        }}});
  EXPECT_THAT(names_at(beyond), ElementsAre("grass", "coin"));
  EXPECT_THAT(heard, ElementsAre("second"));
}

TEST_F(Transactions, ObserversSeeTheWorldAfterEachSingleChange) {
  define("eye", [&](System& system) {
    const auto look = [&](std::string_view what, const World& world) {
      heard.push_back(fmt::format("{} {}/{}", what, world.at(here).size(), world.at(there).size()));
    };
    system.observe<Note>([=](const Note& note, const Sight& sight) { look(note.text, sight.world); });
    system.observe<Spawned>([=](const Spawned&, const Sight& sight) { look("spawned", sight.world); });
    system.observe<Moved>([=](const Moved& moved, const Sight& sight) {
      look(fmt::format("moved {}>{}", moved.from_index, moved.to_index), sight.world);
    });
    system.observe<Destroyed, Mark>([=](const Destroyed& gone, const Mark& mark, const Sight& sight) {
      EXPECT_FALSE(sight.world[gone.target]);
      look(fmt::format("destroyed {}", mark.value), sight.world);
    });
    system.observe<Changed<Mark>>([=](const Changed<Mark>& mark, const Sight& sight) {
      EXPECT_EQ(sight.world[mark.target].get<Mark>()->value, mark.after->value);
      look(fmt::format("mark {}>{}", mark.before->value, mark.after->value), sight.world);
    });
    system.on<Moved>([=](const Moved&, const Context& ctx) {
      look("effect", ctx.world);
      return Commands();
    });
  });
  boot();
  const Entity item = world().at(here)[2];
  must({Send{Note{"first"}}, Move{item, there}, Set{item, Mark{5}}, Send{Note{"midway"}}, Spawn{stone, there},
        Set{item, Mark{6}}, Destroy{item}});
  EXPECT_THAT(heard, ElementsAre("first 4/1", "moved 2>1 3/2", "mark 1>5 3/2", "midway 3/2", "spawned 3/3",
                                 "mark 5>6 3/3", "destroyed 6 3/2", "effect 3/2"));
}

TEST_F(Transactions, AnObserverThatThrowsStopsNothing) {
  define("eye", [&](System& system) {
    system.observe<Spawned>([](const Spawned&, const Sight&) { throw 1; });
    system.observe<Spawned>([&](const Spawned&, const Sight&) { heard.emplace_back("seen"); });
  });
  boot();
  must({Spawn{stone, beyond}, Spawn{coin, beyond}});
  EXPECT_THAT(names_at(beyond), ElementsAre("coin", "stone"));
  EXPECT_THAT(heard, ElementsAre("seen", "seen"));
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("system eye failed"), HasSubstr("system eye failed")));
}

TEST_F(Transactions, ACommitRecordSaysWhoWhatAndWhen) {
  const Entity actor = Entity::mapped(here, 1);
  define("maker", [&](System& system) {
    system.on<Poke>([](const Poke&, const Context&) -> Commands {
      return {Spawn{coin, here}, Emit{Ping{}}};
    });
    system.on<Ping>([](const Ping&, const Context&) -> Commands { return Spawn{purse, here}; });
    system.on_commit([&](const Commit& commit) {
      EXPECT_EQ(commit.actor, actor);
      EXPECT_EQ(commit.time, dawn + 3s);
      heard.push_back(
          fmt::format("{} {} {} {}", commit.number, commit.system, commit.event, commit.changes.size()));
    });
  });
  boot();
  engine->advance(3s);
  engine->dispatch(Poke{.actor = actor});
  EXPECT_THAT(heard, ElementsAre("1 maker poke 1", "2 maker ping 3"));
}

TEST_F(Transactions, AnEventWithNoActorHasThatOfItsNearestCause) {
  const Entity actor = Entity::mapped(here, 0);
  define("relay", [&](System& system) {
    system.on<Note>([&](const Note&, const Context&) -> Commands { return Emit{Poke{actor}}; });
    system.on<Poke>([](const Poke&, const Context&) -> Commands { return Emit{Ping{}}; });
    system.on<Ping>([](const Ping&, const Context&) -> Commands { return Spawn{coin, there}; });
    system.on_commit(
        [&](const Commit& commit) { heard.emplace_back(commit.actor == actor ? "it" : "other"); });
  });
  boot();
  engine->dispatch(Note{});
  engine->dispatch(Ping{});
  EXPECT_THAT(heard, ElementsAre("it", "other"));
}

TEST_F(Transactions, ARefusedAfterEffectIsReportedAndUndoesOnlyItself) {
  define("sequel", [&](System& system) {
    system.on<Poke>([](const Poke&, const Context&) -> Commands { return Spawn{coin, beyond}; });
    system.after<Poke>([](const Poke&, const Outcome&, const Context&) -> Commands {
      return {Spawn{stone, beyond}, Destroy{}};
    });
    system.observe<Refused>([&](const Refused& no, const Sight&) { heard.push_back(no.reason); });
  });
  boot();
  engine->dispatch(Poke{});
  EXPECT_THAT(names_at(beyond), ElementsAre("coin"));
  EXPECT_THAT(heard, ElementsAre("It is no longer there."));
}

}  // namespace
}  // namespace tessera::test

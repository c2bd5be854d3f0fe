// A store that is in use, damaged or not this pack's, and a disk or a calendar that fails it.
#include "server/store/copies.hpp"
#include "server/store/when_saved.hpp"
#include "tests/unit/core/stored_sandbox.hpp"

namespace tessera::test {
namespace {

TEST_F(Store, ASecondServerIsRefusedUnderAnyName) {
  start();
  std::filesystem::create_symlink(file, folder / "link.db");
  const auto world = small_world();
  EXPECT_THAT(Keeper::open(*world, settings_with({"server.store=" + folder / "link.db"})).error().message,
              HasSubstr("another server is running"));
}

TEST_F(Store, ANewerOrDamagedOneIsRefusedUntouched) {
  start();
  must({Spawn{entity(coin, Mark{12345}), there}, Move{top(here), beyond}});
  stop();
  engine.reset();
  const std::string sound = contents(file);
  const std::map<std::string, std::string> harms{
      {"UPDATE parts SET version = 99", "newer Tessera"},
      {"PRAGMA user_version = 2", "newer Tessera"},
      {"UPDATE entities SET attributes = replace(attributes, '12345', '12346')", "fails its checksum"},
      {"UPDATE entities SET x = x + 1", "fails its checksum"},
      {"UPDATE marks SET value = '9'", "fails its checksum"},
      {"UPDATE folded SET next_id = 2", "checksum"},
      {"DELETE FROM entities WHERE id = 1", "is missing"},
      {"INSERT INTO journal SELECT max(number) + 1, 0, x'00' FROM journal", "cannot be read"},
      {"UPDATE checkpoints SET clock = 1", "checksum"},
      {"UPDATE journal SET body = x'00'", "cannot be read"},
      {"DELETE FROM entities WHERE prefab = 'coin'", "disagree"},
      {"DROP TABLE marks", "damaged"}};
  for (const auto& [sql, words] : harms) {
    folder.write("world.db", sound);
    run_sql(sql);
    const std::string harmed = contents(file);
    const auto started = try_start();
    ASSERT_FALSE(started) << sql;
    EXPECT_THAT(started.error().message, HasSubstr(words));
    EXPECT_TRUE(contents(file) == harmed) << sql;
  }
  for (const char* sql : {"UPDATE journal SET body = x'00'", "DELETE FROM journal"}) {
    folder.write("world.db", sound);
    run_sql(sql);
    EXPECT_THAT(verdict(file), HasSubstr("damaged")) << sql;
    EXPECT_FALSE(store::back_up(file, folder / "copy.db")) << sql;
  }
}

TEST_F(Store, ALogThatIsLeftFromAnotherFileIsNotLaidOverIt) {
  start();
  ASSERT_TRUE(store::back_up(file, folder / "copy.db"));
  engine->advance(1s);
  const std::string log = contents(file + "-wal");
  for (const std::string& in_its_place : {contents(folder / "copy.db"), std::string()}) {
    file = folder.write("other.db", in_its_place);
    folder.write("other.db-wal", log);
    EXPECT_THAT(try_start().error().message, HasSubstr("other.db-wal is left from another file"));
    EXPECT_TRUE(contents(file) == in_its_place && contents(file + "-wal") == log);
  }
}

TEST_F(Store, AnotherPackIsRefusedUnlessItIsMeantAndDoublesNothing) {
  const auto first_pack = map = [](WorldBuilder& builder) {
    for (int kind = 0; kind < 6; ++kind) builder.add(beyond, builder.prefabs().declare(std::to_string(kind)));
  };
  start();
  const Entity ann = spawn(entity(Shelf{"ann"}), parked);
  while (!world().at(beyond).empty()) must(Move{world().at(beyond)[0], inside(ann)});
  stop();
  map = furnish;
  EXPECT_THAT(try_start().error().message, HasSubstr("seems to be another pack's"));
  settings = {"store.accept_other_pack=true"};
  start();
  map = first_pack;
  restart();
  EXPECT_THAT(names_at(beyond), IsEmpty());
  EXPECT_EQ(world()[fetch("ann")].children().size(), 6);
  take_errors();
}

TEST_F(Store, FoldsWhenAllIsQuietAndAfterTheCalendarWasPutBack) {
  start();
  engine->advance(2min);
  stop();
  engine.reset();
  start();
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("still to come")));
  engine->advance(1s);
  spawn(coin, there);
  engine->advance(7s);
  EXPECT_EQ(count("entities WHERE prefab = 'coin'"), 1);
}

TEST_F(Store, TheWorldPausesWhileItCannotBeSavedAndLosesNothing) {
  start();
  must(Schedule{{}, 15s, Ping{{}, 1}});
  engine->advance(1s);
  run_sql("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'the disk is full'); END");
  spawn(coin, there);
  engine->advance(9s);
  EXPECT_THAT(heard, IsEmpty());
  engine->advance(2s);
  engine->post(Note{"kept"});
  engine->advance(1min);
  EXPECT_THAT(heard, ElementsAre("paused"));
  run_sql("DROP TRIGGER full");
  engine->advance(3s);
  EXPECT_THAT(heard, ElementsAre("paused", "resumed", "kept"));
  engine->advance(2s);
  EXPECT_EQ(heard.back(), "1");
  EXPECT_THAT(take_errors(),
              ElementsAre(HasSubstr("the disk is full"),
                          AllOf(HasSubstr("paused"), HasSubstr("the disk is full")), HasSubstr("goes on")));
  start();
  EXPECT_THAT(names_at(there), ElementsAre("grass", "coin"));
}

TEST_F(Store, APauseEndsEvenIfTheLastThingToFailWasAFold) {
  settings = {"store.fold_interval=1ms"};
  start();
  engine->advance(1s);
  run_sql("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'the disk is full'); END");
  spawn(coin, there);
  engine->advance(11s);
  run_sql("CREATE TRIGGER tight BEFORE INSERT ON entities BEGIN SELECT RAISE(FAIL, 'nearly full'); END");
  run_sql("DROP TRIGGER full");
  engine->advance(1s);
  EXPECT_THAT(heard, ElementsAre("paused"));
  run_sql("DROP TRIGGER tight");
  engine->advance(1s);
  EXPECT_THAT(heard, ElementsAre("paused", "resumed"));
  EXPECT_THAT(take_errors(), ::testing::Contains(HasSubstr("nearly full")));
}

TEST_F(Store, WhatWaitsForTheDiskComesOnlyOnceACrashCannotTakeItsCauseBack) {
  settings = {"store.interval=1s"};
  start();
  engine->advance(0ms);
  run_sql("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'the disk is full'); END");
  spawn(coin, there);
  engine->dispatch(WhenSaved{Note{"first"}});
  engine->advance(3s);
  EXPECT_THAT(heard, ElementsAre());
  run_sql("DROP TRIGGER full");
  engine->advance(1s);
  EXPECT_THAT(heard, ElementsAre("first"));
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("the disk is full")));

  // The writer has nothing to do, but the change is in a group that is still open.
  spawn(stone, there);
  engine->dispatch(WhenSaved{Note{"second"}});
  for (int waited = 0; heard.size() < 2 && waited < 1001; ++waited) engine->advance(1ms);
  EXPECT_THAT(heard, ElementsAre("first", "second"));
  start();
  EXPECT_THAT(names_at(there), ::testing::UnorderedElementsAre("grass", "coin", "stone"));
}

TEST_F(Store, AStopThatCannotSaveSaysSo) {
  start();
  engine->advance(1s);
  run_sql("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'the disk is full'); END");
  spawn(coin, there);
  EXPECT_THAT(keeper->close(engine->now()).error().message,
              AllOf(HasSubstr("are lost"), HasSubstr("the disk is full")));
  take_errors();
}

}  // namespace
}  // namespace tessera::test

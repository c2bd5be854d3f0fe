// The store under the core alone: what comes back, and what happens when it cannot.
#include <sqlite3.h>

#include <set>

#include "server/base/calendar.hpp"
#include "server/store/copies.hpp"
#include "server/store/history.hpp"
#include "server/store/json.hpp"
#include "server/store/keeper.hpp"
#include "server/store/portrait.hpp"
#include "server/store/verify.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

struct Everything {
  bool flag = false;
  double real = 0;
  std::string text;
  Duration length{};
  Position offset;
  PrefabId kind;
  std::optional<Time> time;
  std::vector<Entity> friends;
};
TESSERA_ATTRIBUTE(Everything, flag, real, text, length, offset, kind, time, friends)

struct Mood {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(Mood)

struct Pulse {
  static constexpr Traits traits{.coalesced = true};
  int rate = 0;
};
TESSERA_ATTRIBUTE(Pulse, rate)

struct Catalogue {
  static constexpr Traits traits{.identifies = true};
  int number = 0;
};
TESSERA_ATTRIBUTE(Catalogue, number)

struct Tock {};
TESSERA_EVENT(Tock)

struct Poured {
  static constexpr Traits traits{.audited = true};
  Entity source;
  Entity target;
};
TESSERA_EVENT(Poured, source, target)

constexpr Position corner{17, 10, 7};

// small_world, with a purse and a marked stone at `corner`.
std::unique_ptr<World> furnished_world(const std::function<void(WorldBuilder&)>& edit) {
  auto world = std::make_unique<World>();
  const auto plain = small_world();
  WorldBuilder builder(*world);
  for (PrefabId id{1}; plain->prefabs().contains(id); ++id.index) {
    const Prefab& prefab = plain->prefabs()[id];
    builder.prefabs().define(builder.prefabs().declare(prefab.name), prefab.attributes, prefab.children);
  }
  for (const PrefabId thing : {stone, wall, coin, grass}) builder.add(here, thing);
  builder.add(there, grass);
  builder.add(corner, grass);
  edit(builder);
  builder.finish();
  return world;
}

void furnish(WorldBuilder& builder) {
  builder.add(corner, purse);
  builder.add(corner, entity(stone, Mark{7}));
}

class Store : public Sandbox {
 protected:
  Store() {
    define("ear", [this](System& system) {
      system.observe<Ping>(
          [this](const Ping& ping, const Sight&) { heard.push_back(std::to_string(ping.number)); });
      system.observe<Note>([this](const Note& note, const Sight&) { heard.push_back(note.text); });
      system.observe<Refused>([this](const Refused& no, const Sight&) { heard.push_back(no.reason); });
      system.observe<Paused>([this](const Paused&, const Sight&) { heard.emplace_back("paused"); });
      system.observe<Resumed>([this](const Resumed&, const Sight&) { heard.emplace_back("resumed"); });
    });
  }

  Result<> try_start() {
    const Time now = engine ? engine->now() + 1h : dawn;
    engine.reset();
    keeper.reset();
    Lines all = settings;
    all.push_back("server.store=" + file);
    Engine::Options options{furnished_world(map), settings_with(all), systems, now};
    auto opened = Keeper::open(*options.world, options.settings);
    if (!opened) return tl::unexpected(opened.error());
    options.keeper = keeper = *opened;
    engine = Engine::boot(std::move(options)).value();
    return {};
  }
  // With no stop before it, this is a crash.
  void start() {
    if (const auto started = try_start(); !started) throw std::runtime_error(started.error().message);
  }
  void stop() { EXPECT_TRUE(keeper->close(engine->now())); }
  void restart() {
    stop();
    start();
  }

  Entity fetch(const std::string& key) {
    engine->dispatch(Fetch{key, Tock{}});
    engine->advance(0ms);
    return world().find(Shelf{key});
  }
  Portrait portrait() const { return portray(world(), engine->timers(), engine->now()); }
  Entity top(Position position) const { return world().at(position)[1]; }
  std::string verdict(const std::string& path) const {
    const auto census = store::Ledger::open_to_read(path).and_then(
        [](store::Ledger ledger) { return store::verify(ledger, store::Depth::history); });
    return census ? "sound" : census.error().message;
  }
  void run_sql(const std::string& sql) const {
    sqlite3* connection = nullptr;
    sqlite3_open(file.c_str(), &connection);
    EXPECT_EQ(sqlite3_exec(connection, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK)
        << sqlite3_errmsg(connection);
    sqlite3_close(connection);
  }
  std::int64_t count(const std::string& what) const {
    return store::Ledger::open_to_read(file)
        ->tables()
        .database.integer("SELECT count(*) FROM " + what)
        .value();
  }
  void TearDown() override {
    Sandbox::TearDown();
    keeper.reset();
  }

  TempFolder folder;
  std::string file = folder / "world.db";
  Lines settings;
  std::function<void(WorldBuilder&)> map = furnish;
  std::shared_ptr<Keeper> keeper;
};

TEST_F(Store, AnyDescribedAttributeComesBackWithItsHandles) {
  start();
  const Entity bag = spawn(purse, there), lever = top(here);
  const std::string text = "a\"ção\"\n\\ '); DROP TABLE entities; --";
  must({Set{bag, Everything{true, -0.1, text, 1500ms, {-1, 2, 0}, coin, dawn, {lever, bag, {}}}},
        Set{bag, Mood{}}, Set{world().root(), Mark{42}}});
  restart();
  const View back = world()[top(there)];
  const auto all = back.get_or<Everything>();
  EXPECT_EQ(std::tuple(all.flag, all.real, all.text, all.length, all.offset, all.kind, all.time),
            std::tuple(true, -0.1, text, 1500ms, Position{-1, 2, 0}, coin, dawn));
  EXPECT_EQ(all.friends, (std::vector<Entity>{top(here), back, {}}));
  EXPECT_FALSE(back.has<Mood>());
  EXPECT_EQ(back.children().size(), 2);  // and not the prefab's again
  EXPECT_EQ(world().root().get_or<Mark>().value, 42);
}

TEST_F(Store, ACrashLosesOnlyTheGroupInHand) {
  start();
  spawn(coin, there);
  engine->advance(100ms);
  spawn(stone, there);
  start();
  EXPECT_THAT(names_at(there), ElementsAre("grass", "coin"));
  EXPECT_EQ(verdict(file), "sound");
}

TEST_F(Store, BeingSavedFollowsPlace) {
  start();
  const Entity monster = spawn(entity(purse, Transient{}), there);
  const Entity loot = world()[monster].children().front();
  must({Move{loot, beyond}, Move{top(corner), inside(monster)}});
  restart();
  EXPECT_THAT(names_at(there), ElementsAre("grass"));
  EXPECT_THAT(names_at(beyond), ElementsAre("coin"));
  EXPECT_THAT(names_at(corner), ElementsAre("grass", "purse"));
}

TEST_F(Store, TimersStandStillWhileTheServerIsDownOrTheirOwnerIsShelved) {
  start();
  const Entity ann = spawn(entity(purse, Shelf{"ann"}), there);
  must({Schedule{top(here), 60s, Ping{{}, 1}}, Schedule{world()[ann].children().front(), 60s, Ping{{}, 2}}});
  engine->advance(10s);
  must(Move{ann, parked});
  engine->advance(20s);
  start();
  engine->advance(29s);
  EXPECT_THAT(heard, IsEmpty());
  engine->advance(2s);
  EXPECT_THAT(heard, ElementsAre("1"));
  must(Move{fetch("ann"), there});
  engine->advance(50s - 1ms);
  EXPECT_THAT(heard, ElementsAre("1"));
  engine->advance(1ms);
  EXPECT_THAT(heard, ElementsAre("1", "2"));
}

TEST_F(Store, AShelvedEntityLeavesMemoryAndASavedHandleFindsItAgain) {
  start();
  const Entity ann = spawn(entity(purse, Shelf{"ann"}), parked);
  const Entity unnamed = world()[ann].children().front();
  must(Set{world().root(), Everything{.friends = {ann}}});
  engine->advance(12s);
  EXPECT_FALSE(world()[ann]);
  spawn(purse, there);
  EXPECT_FALSE(world()[unnamed]);
  EXPECT_EQ(fetch("ann"), ann);
  EXPECT_FALSE(fetch("nobody"));

  restart();
  const Entity saved = world().root().get<Everything>()->friends.at(0);
  EXPECT_FALSE(world()[saved]);
  EXPECT_EQ(fetch("ann"), saved);
  EXPECT_EQ(world()[saved].children().size(), 2);
}

TEST_F(Store, StepsAndCoalescedAttributesAreJournalledOnceInAGroup) {
  start();
  const Entity ann = spawn(entity(ghost, Shelf{"ann"}), there);
  engine->advance(100ms);
  for (int step = 0; step < 50; ++step)
    must({Move{ann, step % 2 == 0 ? here : beyond}, Set{ann, Pulse{step}}});
  stop();
  auto ledger = store::Ledger::open_to_read(file).value();
  const auto last = ledger.progress().number;
  std::size_t ops = 0;
  EXPECT_TRUE(ledger.tables().read_groups(last, last, [&](const store::Group& group) -> Result<> {
    for (const store::Deed& deed : group.deeds) ops += std::ranges::count_if(deed.ops, &store::Op::entity);
    return {};
  }));
  EXPECT_EQ(ops, 2);
  start();
  EXPECT_EQ(world().at(beyond)[0].get_or<Pulse>().rate, 49);
}

// Random transactions of random commands, on whatever is at hand.
class Shaker {
 public:
  Shaker(const World& world, Dice& dice) : world_(world), dice_(dice) {
    for (const Position position : tiles) {
      for (const View thing : world.at(position)) gather(thing);
    }
    for (const Entity shelved : world.all<Shelf>()) gather(shelved);
  }

  void add_command(Commands& commands) {
    const Entity target = thing();
    const PrefabId kind{static_cast<std::uint32_t>(dice_.between(1, 6))};
    const bool is_special = world_[target].has<Shelf>() || world_[target].has<Transient>();
    switch (dice_.below(13)) {
      case 0: return commands.append(Spawn{kind, place()});
      case 1: return commands.append(Spawn{entity(kind, Transient{}), tiles.at(dice_.below(tiles.size()))});
      case 2: return commands.append(Destroy{world_[target].has<Shelf>() ? Entity() : target});
      case 3: return commands.append(Transform{target, kind});
      case 4: return commands.append(Set{target, Mark{dice_.between(0, 9)}});
      case 5: return commands.append(Unset<Mark>{target});
      case 6: return commands.append(Set{target, Pulse{dice_.between(0, 9)}});
      case 7: return commands.append(Set{target, Everything{.friends = {thing()}}});
      case 8: return commands.append(Schedule{target, dice_.between(1, 3000) * 1ms, Ping{}});
      case 9: return commands.append(Set{target, Layer{static_cast<std::uint8_t>(dice_.below(3))}});
      default:
        return commands.append(Move{target, !is_special ? place() : dice_.chance(30) ? parked : Place(here)});
    }
  }

 private:
  static constexpr std::array tiles{here, there, corner, beyond};

  void gather(Entity entity) {
    things_.push_back(entity);
    for (const Entity child : world_[entity].children()) gather(child);
  }
  Entity thing() { return things_.at(dice_.below(things_.size())); }
  Place place() {
    if (dice_.chance(50)) return tiles.at(dice_.below(tiles.size()));
    return dice_.chance(70) ? inside(thing()) : in_slot(thing(), static_cast<std::uint8_t>(dice_.below(3)));
  }

  const World& world_;
  Dice& dice_;
  std::vector<Entity> things_;
};

TEST_F(Store, AfterAnyPlayARestartGivesTheSameWorld) {
  const char* wanted = std::getenv("TESSERA_SEEDS");
  settings = {"store.fold_interval=300ms", "store.checkpoint_interval=1s", "store.linger=200ms"};
  for (int seed = 0; seed < (wanted != nullptr ? std::stoi(wanted) : 12) && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    file = folder / fmt::format("{}.db", seed);
    Dice dice(seed);
    start();
    for (const char* key : {"ann", "bob"}) spawn(entity(ghost, Shelf{key}), here);
    for (int round = 0; round < 4 && !HasFailure(); ++round) {
      for (int turn = 0; turn < 25; ++turn) {
        fetch(dice.chance(50) ? "ann" : "bob");
        Shaker shaker(world(), dice);
        Commands commands;
        for (int left = dice.between(1, 4); left > 0; --left) shaker.add_command(commands);
        attempt(std::move(commands));
        engine->advance(dice.between(0, 60) * 1ms);
      }
      const auto whole = [&] {
        for (const char* key : {"ann", "bob", "ann", "bob"}) fetch(key);
        return portrait();
      };
      const Portrait before = whole();
      restart();
      EXPECT_EQ(whole(), before);
      EXPECT_THAT(verify(world()), IsEmpty());
    }
    EXPECT_EQ(verdict(file), "sound");
  }
}

TEST_F(Store, RestoresAnyMomentOfItsHistoryIntoANewFile) {
  settings = {"store.fold_interval=1s", "store.checkpoint_interval=3s", "store.retention=10s"};
  start();
  const Entity bag = spawn(purse, there);
  std::map<Time, Portrait> past;
  for (int second = 0; second < 20; ++second) {
    must({Set{bag, Mark{second}}, Spawn{coin, inside(bag)}, Destroy{world()[bag].children().back()}});
    if (second == 14) must(Destroy{top(here)});
    engine->advance(1s);
    past[engine->now() - 1ms] = portrait();
  }
  const std::string live = file;
  EXPECT_THAT(store::restore(live, folder / "early.db", dawn + 2s).error().message,
              HasSubstr("its history starts at"));
  EXPECT_THAT(store::back_up(live, live).error().message, HasSubstr("exists already"));
  EXPECT_LT(count("journal"), 15 * 2);
  past.erase(past.begin(), past.lower_bound(dawn + 10s));
  for (const auto& [moment, expected] : past) {
    file = folder / fmt::format("{}.db", moment.time_since_epoch().count());
    ASSERT_TRUE(store::restore(live, file, moment));
    EXPECT_EQ(verdict(file), "sound");
    start();
    EXPECT_EQ(portrait(), expected);
    stop();
    EXPECT_EQ(verdict(file), "sound");
  }
}

TEST_F(Store, ABackupOfALiveStoreIsAStore) {
  start();
  spawn(coin, there);
  engine->advance(1s);
  ASSERT_TRUE(store::back_up(file, folder / "copy.db"));
  file = folder / "copy.db";
  start();
  EXPECT_THAT(names_at(there), ElementsAre("grass", "coin"));
}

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

TEST_F(Store, AStopThatCannotSaveSaysSo) {
  start();
  engine->advance(1s);
  run_sql("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'the disk is full'); END");
  spawn(coin, there);
  EXPECT_THAT(keeper->close(engine->now()).error().message,
              AllOf(HasSubstr("are lost"), HasSubstr("the disk is full")));
  take_errors();
}

TEST_F(Store, AnEditedMapWinsAndWhatPlayersLeftInItIsKept) {
  define("hand", [](System& system) {
    system.on<Poke>([](const Poke& poke, const Context&) -> Commands {
      return Spawn{entity(stone, Mark{5}), inside(poke.target)};
    });
  });
  start();
  engine->dispatch(Poke{spawn(entity(ghost, Shelf{"bob"}), parked), world().at(corner)[2]});
  must({Set{top(corner), Pulse{3}}, Transform{top(here), ghost}, Destroy{world().at(here)[3]}});

  map = [](WorldBuilder& builder) {
    builder.add(here, purse);
    builder.add(corner, entity(stone, Mark{8}));
  };
  restart();
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("the map no longer has \"purse\" at 17,10,7")));
  for (int boot = 0; boot < 2; ++boot, restart()) {
    EXPECT_THAT(names_at(here), ElementsAre("grass", "ghost", "purse", "coin"));
    EXPECT_THAT(names_at(corner), ElementsAre("grass", "stone"));
    EXPECT_EQ(world()[top(corner)].get_or<Mark>().value, 8);
    EXPECT_EQ(world()[top(corner)].get_or<Pulse>().rate, 3);
    ASSERT_EQ(world().all<Displaced>().size(), 1);
    const View kept = world()[world().all<Displaced>().front()];
    EXPECT_EQ(
        std::tuple(kept.get_or<Mark>().value, kept.get<Displaced>()->owner, kept.get<Displaced>()->from),
        std::tuple(5, "bob", "17,10,7"));
  }
  EXPECT_EQ(verdict(file), "sound");
}

TEST_F(Store, FollowsARenamedPrefabAndKeepsThingsOfALostOne) {
  const auto with = [&](const std::vector<std::pair<std::string, int>>& kinds) {
    map = [kinds](WorldBuilder& builder) {
      for (const auto& [name, number] : kinds)
        builder.prefabs().amend(builder.prefabs().declare(name), Catalogue{number});
    };
  };
  with({{"hat", 1}, {"cup", 2}, {"box", 3}});
  start();
  for (const char* name : {"hat", "cup", "box"}) spawn(world().prefabs().find(name).value(), there);
  spawn(coin, inside(top(there)));

  with({{"helmet", 1}, {"mug", 9}});
  settings = {"store.renamed=[{from: Cup, to: mug}]"};
  restart();
  EXPECT_THAT(names_at(there), ElementsAre("grass", "mug", "helmet"));
  EXPECT_EQ(world().all<Displaced>().size(), 2);
  EXPECT_THAT(take_errors(),
              ElementsAre(HasSubstr("\"cup\" is now \"mug\""), HasSubstr("\"hat\" is now \"helmet\""),
                          HasSubstr("\"box\", which the pack lacks")));

  with({{"helmet", 1}, {"mug", 9}, {"box", 3}});
  settings.clear();
  restart();
  EXPECT_THAT(names_at(there), ElementsAre("grass", "mug", "helmet"));
  std::set<int> numbers;
  for (const Entity kept : world().all<Displaced>()) numbers.insert(world()[kept].get_or<Catalogue>().number);
  EXPECT_THAT(numbers, ElementsAre(0, 3));
}

TEST_F(Store, KeepsAnAttributeThatNoSystemDeclares) {
  start();
  spawn(coin, there);
  stop();
  engine.reset();
  {
    auto ledger = sqlite::Database::open(file, store::world_part(), sqlite::IfMissing::fail)
                      .and_then(store::Ledger::open)
                      .value();
    store::Group group{ledger.progress()};
    ++group.progress.number;
    group.deeds = {
        {.ops = {{.entity = 2, .name = "curse", .value = store::parse_json(R"({"turns":3})").value()},
                 {.entity = 2, .name = "mark", .value = store::parse_json(R"({"value":4,"gone":1})").value()},
                 {.kind = store::Op::Kind::mark, .name = "attribute curse", .value = Value::of_text("")}}}};
    std::vector groups{group};
    ASSERT_TRUE(ledger.append(groups));
  }
  start();
  EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("\"curse\", which no system declares"),
                                         HasSubstr("\"mark\" no longer fits")));
  EXPECT_EQ(world()[top(there)].get_or<Mark>().value, 4);
  must({Set{top(there), Pulse{1}}, Move{top(there), beyond}});
  stop();
  EXPECT_EQ(count("entities WHERE x = 500 AND json_extract(attributes, '$.curse.turns') = 3"), 1);
}

TEST_F(Store, CustodyRunsThroughContainersSourcesAndTargets) {
  start();
  const Entity pile = spawn(coin, there), bag = spawn(stone, there), other = spawn(coin, here);
  const Entity part = spawn(coin, beyond);  // id 5
  must(Move{bag, corner});
  must(Send{Poured{pile, part}});
  must(Move{pile, here});
  must(Move{part, inside(bag)});
  engine->advance(6s);
  must(Move{bag, here});
  must({Send{Poured{part, other}}, Destroy{part}});
  must({Move{bag, there}, Move{other, corner}});
  engine->advance(1s);
  auto ledger = store::Ledger::open_to_read(file).value();
  Lines chain;
  const auto custody = store::custody_of(ledger, 5);
  for (const store::Happening& step : custody.value()) {
    chain.push_back(fmt::format("{} {}", store::to_value(step.op).find("op")->text, step.op.entity));
  }
  EXPECT_THAT(chain,
              ElementsAre("make 2", "make 5", "note 5", "move 5", "move 3", "gone 5", "note 4", "move 4"));
  EXPECT_EQ(store::history_of(ledger, store::subject_of(beyond))->size(), 3);
}

TEST(Calendar, ReadsTimesAsPeopleWriteThem) {
  const Time now(1'900'000'000s);
  const auto read = [&](std::string_view text) {
    return parse_time(text, now).map(format_time).value_or("no");
  };
  EXPECT_EQ(read("2031-04-09T17:05:30.25Z"), "2031-04-09T17:05:30.250Z");
  EXPECT_EQ(read(" 2031-04-09 17:05 +02:00"), "2031-04-09T15:05:00.000Z");
  EXPECT_EQ(parse_time("10m ago", now).value(), now - 10min);
  for (const char* wrong : {"", "yesterday", "2031-02-30 10:00", "2031-04-09 24:00", "5 ago"})
    EXPECT_EQ(read(wrong), "no");
  const Time next = next_local(6h, now);
  EXPECT_TRUE(next > now && next <= now + 25h && next_local(6h, next - 1ms) == next);
}

}  // namespace
}  // namespace tessera::test

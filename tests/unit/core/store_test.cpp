// The store under the core alone: what comes back, now or from its history.
#include "server/store/copies.hpp"
#include "server/store/history.hpp"
#include "tests/unit/core/stored_sandbox.hpp"

namespace tessera::test {
namespace {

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

}  // namespace
}  // namespace tessera::test

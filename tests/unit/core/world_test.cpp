// Tiles, handles and places, and commands at random against the slow twins of the caches.
#include <map>
#include <set>

#include "server/world/tile_map.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

class Worlds : public Sandbox {
  void SetUp() override { boot(); }
};

TEST(Sectors, KeepEachTilesFlagsHoweverManyDiffer) {
  TileMap map;
  std::array<Flags, TileMap::sector_tiles> expected{};
  Dice dice(1);
  for (int change = 0; change < 2000; ++change) {
    const std::size_t tile = dice.next() % expected.size();
    map.set_flags(TileMap::position_of(0, tile), expected.at(tile) = static_cast<Flags>(dice.next()));
    if (change % 100 != 99) continue;
    for (std::size_t each = 0; each < expected.size(); ++each)
      ASSERT_EQ(map.at(TileMap::position_of(0, each)).flags, expected.at(each)) << change;
  }
}

TEST_F(Worlds, StacksGoByLayerWithLooseThingsLastAndNewestFirst) {
  EXPECT_THAT(names_at(here), ElementsAre("grass", "wall", "coin", "stone"));
  for (const PrefabId thing : {stone, wall, coin, grass}) spawn(thing, beyond);
  EXPECT_EQ(names_at(beyond), names_at(here));

  const Entity second_wall = spawn(wall, here);
  EXPECT_EQ(world().at(here).index_of(second_wall), 2);
  must(Transform{second_wall, purse});
  must(Set{world().at(here)[4], Layer{1}});
  EXPECT_THAT(names_at(here), ElementsAre("grass", "stone", "wall", "purse", "coin"));
  must(Transform{world().at(here)[4], stone});
  EXPECT_THAT(names_at(here), ElementsAre("grass", "stone", "wall", "purse", "stone"));
}

TEST_F(Worlds, AMapItemLooksTheSameOnceItHasARecord) {
  const std::string untouched = dump(world());
  const Entity item = world().at(here)[2];
  must({Set{item, Solid{}}, Move{item, there}});
  EXPECT_EQ(world().at(there)[1].handle(), item);
  EXPECT_TRUE(world().at(there).has<Solid>());
  must({Unset<Solid>{item}, Move{item, here}});
  EXPECT_EQ(dump(world()), untouched);
}

TEST_F(Worlds, UnsetHidesWhatThePrefabGives) {
  must({Unset<Solid>{world().at(here)[1]}, Unset<Mark>{world().at(here)[2]}});
  EXPECT_FALSE(world().at(here).has<Solid>());
  EXPECT_FALSE(world().at(here).has<Mark>());
}

TEST_F(Worlds, AHandleNeverDanglesOrComesRoundAgain) {
  const Entity item = world().at(here)[3];
  const Entity neighbour = world().at(here)[2];
  must(Destroy{item});
  std::set<Entity> seen{item};
  for (int round = 0; round < 200; ++round) {
    const Entity made = spawn(stone, here);
    ASSERT_TRUE(seen.insert(made).second);
    ASSERT_EQ(std::ranges::count_if(seen, [&](Entity old) { return bool(world()[old]); }), 1);
    must(Destroy{made});
  }
  EXPECT_EQ(world()[neighbour].prefab(), coin);
  EXPECT_EQ(world()[item].get<Mark>(), nullptr);
  EXPECT_EQ(world().position_of(item), std::nullopt);
  EXPECT_EQ(attempt(Move{item, there}), "It is no longer there.");
  EXPECT_EQ(attempt(Set{item, Mark{}}), "It is no longer there.");
  EXPECT_EQ(attempt(Destroy{item}), "It is no longer there.");
  EXPECT_EQ(attempt(Spawn{stone, inside(item)}), "It is no longer there.");
}

TEST_F(Worlds, BitsThatNoEntityHasResolveToNothing) {
  const std::uint64_t alias = world().at(here)[0].handle().bits() | std::uint64_t{1} << 60;
  for (const Entity handle : {Entity(), Entity::from_bits(alias), Entity::from_bits(~std::uint64_t{0}),
                              Entity::mapped(here, 4), Entity::made(9999, 1)}) {
    EXPECT_FALSE(world()[handle]) << handle.bits();
  }
}

TEST_F(Worlds, ChildrenFollowTheirHolderAndGoWithIt) {
  const Entity bag = spawn(purse, here);
  const Entity slotted = world().slot(bag, 3);
  EXPECT_EQ(world()[slotted].prefab(), stone);
  EXPECT_EQ(attempt(Spawn{coin, in_slot(bag, 3)}), "That slot is taken.");
  must(Move{bag, there});
  EXPECT_EQ(world().position_of(slotted), there);
  must(Move{bag, parked});
  EXPECT_EQ(world().position_of(slotted), std::nullopt);
  must(Destroy{bag});
  EXPECT_FALSE(world()[slotted]);
}

TEST_F(Worlds, NestingHasALimitAndNoCycles) {
  const Entity outermost = spawn(stone, here);
  Entity innermost = outermost;
  for (std::size_t depth = 0; depth < nesting_max; ++depth) innermost = spawn(stone, inside(innermost));
  EXPECT_THAT(attempt(Spawn{stone, inside(innermost)}), HasSubstr("more than 64 deep"));
  EXPECT_THAT(attempt(Move{outermost, inside(world().at(there)[0])}), HasSubstr("more than 64 deep"));
  EXPECT_EQ(attempt(Move{outermost, inside(innermost)}), "It cannot go inside itself.");
  EXPECT_EQ(attempt(Move{outermost, in_slot(outermost, 1)}), "It cannot go inside itself.");
}

TEST_F(Worlds, TheCoreRefusesWhatCannotBe) {
  EXPECT_EQ(attempt(Spawn{stone, Position{-1, 0, 0}}), "That is off the map.");
  EXPECT_EQ(attempt(Spawn{PrefabId{999}, here}), "There is no such prefab.");
  EXPECT_EQ(attempt(Destroy{world().root()}), "The world cannot be destroyed.");
  EXPECT_EQ(attempt(Move{world().root(), here}), "The world cannot be moved.");
  for (std::size_t count = 0; count < stack_max; ++count) must(Spawn{stone, beyond});
  EXPECT_EQ(attempt(Spawn{stone, beyond}), "There is not enough room.");
  must(Move{world().at(beyond)[7], beyond});
}

TEST_F(Worlds, IndexesFindByValueAndByPlace) {
  const Entity first = spawn(entity(ghost, Serial{7}), here);
  const Entity second = spawn(entity(ghost, Serial{8}), here);
  EXPECT_EQ(world().find(Serial{8}).handle(), second);
  EXPECT_FALSE(world().find(Serial{9}));
  const auto watchers = [&] {
    std::vector<Entity> found;
    for (const WatcherAt& watcher : world().watchers(here, there)) found.push_back(watcher.entity);
    return found;
  };
  EXPECT_THAT(watchers(), ElementsAre(first, second));
  EXPECT_NE(attempt({Move{first, beyond}, Destroy{Entity()}}), "done");
  EXPECT_THAT(watchers(), ElementsAre(first, second)) << "a refusal must not even reorder them";
  must({Move{first, beyond}, Unset<Serial>{second}});
  EXPECT_THAT(watchers(), ElementsAre(second));
  EXPECT_THAT(world().all<Serial>(), ElementsAre(first));
}

TEST(Builder, LeavesOutWhatCannotBeAndSaysWhere) {
  World world;
  WorldBuilder builder(world);
  Blueprint crowded(PrefabId{999});
  crowded.children.resize(2);
  for (Blueprint& child : crowded.children) child.slot = 1;
  EXPECT_FALSE(builder.add({0, 0, 16}, PrefabId{}));
  builder.add(here, crowded);
  for (std::size_t count = 0; count <= stack_max; ++count) builder.add(there, PrefabId{});
  EXPECT_THAT(builder.finish(),
              ElementsAre("15,10,7 has two things in one slot", "16,10,7 has more than 4096 things"));
  EXPECT_EQ(world.at(here)[0].prefab(), PrefabId{});
  EXPECT_THAT(verify(world), IsEmpty());
}

// Each Ping is a few commands at random, on entities living and dead.
class RandomPlay : public Sandbox {
 protected:
  void SetUp() override {
    define("play", [this](System& system) {
      known.clear();
      for (const View thing : system.world().at(here)) known.push_back(thing);
      system.on<Ping>([this](const Ping&, const Context& ctx) {
        Commands commands;
        for (int count = ctx.dice.between(1, 4); count > 0; --count) append_any(commands, ctx);
        if (ctx.dice.chance(20)) commands.append(Destroy{});
        return commands;
      });
      system.observe<Refused>([this](const Refused&, const Sight&) { ++refusals; });
      const auto check = [](const auto&, const Sight& sight) { EXPECT_THAT(verify(sight.world), IsEmpty()); };
      system.observe<Moved>(check);
      system.observe<Destroyed>(check);
      system.on_commit([this](const Commit& commit) {
        journal.insert(journal.end(), commit.changes.begin(), commit.changes.end());
      });
    });
  }

  void append_any(Commands& commands, const Context& ctx) {
    Dice& dice = ctx.dice;
    const Entity subject = known[dice.below(known.size())];
    const Entity holder = known[dice.below(known.size())];
    const auto small = static_cast<std::uint8_t>(dice.below(4));
    const PrefabId prefab{static_cast<std::uint32_t>(dice.between(1, 6))};
    const std::array<Place, 5> places{here, there, beyond, inside(holder), in_slot(holder, small)};
    const Place place = places.at(dice.below(places.size()));
    const std::array<Attribute, 5> values{Solid{}, Watcher{}, Mark{small}, Serial{small}, Layer{small}};
    const Attribute& value = values.at(dice.below(values.size()));
    switch (dice.below(8)) {
      case 0: return commands.append(Spawn{prefab, place, known.emplace_back(ctx.new_entity())});
      case 1: return commands.append(Destroy{known.size() > 6 ? subject : Entity()});
      case 2: return commands.append(Transform{subject, prefab});
      case 3: return commands.append(Set{subject, value});
      case 4: return append_unset(commands, subject, *value.type());
      case 5:
        return commands.append(Script{[=](Transaction& transaction) -> Result<> {
          EXPECT_FALSE(transaction.run({Move{subject, place}, Destroy{holder}, Destroy{}}));
          return {};
        }});
      default: return commands.append(Move{subject, place});
    }
  }

  static void append_unset(Commands& commands, Entity subject, const Type& type) {
    if (&type == &type_of<Solid>()) commands.append(Unset<Solid>{subject});
    if (&type == &type_of<Watcher>()) commands.append(Unset<Watcher>{subject});
    if (&type == &type_of<Mark>()) commands.append(Unset<Mark>{subject});
    if (&type == &type_of<Serial>()) commands.append(Unset<Serial>{subject});
    if (&type == &type_of<Layer>()) commands.append(Unset<Layer>{subject});
  }

  std::string play(int seed, int steps) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    boot({fmt::format("server.seed={}", seed)});
    std::string before = dump(world());
    for (int step = 0; step < steps && !HasFailure(); ++step) {
      const int earlier_refusals = refusals;
      engine->dispatch(Ping{});
      EXPECT_THAT(verify(world()), IsEmpty());
      const std::string after = dump(world());
      EXPECT_TRUE(refusals == earlier_refusals || after == before) << before << "became\n" << after;
      before = after;
      // The first stays even when it is dead, so that stale handles are tried too.
      std::erase_if(known, [&, first = known.front()](Entity old) { return old != first && !world()[old]; });
      if (known.size() < 3) known.push_back(spawn(stone, here));
    }
    return before;
  }

  std::vector<Entity> known;
  std::vector<Change> journal;
  int refusals = 0;
};

TEST_F(RandomPlay, KeepsEveryCacheTrueAndEveryRefusalTraceless) {
  for (int seed = 1; seed <= 20; ++seed) play(seed, 200);
  EXPECT_GT(refusals, 500);
  EXPECT_GT(journal.size(), 1000);
}

TEST_F(RandomPlay, TheSameSeedGivesTheSameWorld) {
  const std::string first = play(5, 200);
  EXPECT_EQ(play(5, 200), first);
  EXPECT_NE(play(6, 200), first);
}

TEST_F(RandomPlay, CommitRecordsRebuildTheWorld) {
  const std::string original = play(11, 600);
  systems.clear();
  boot();
  std::map<Entity, Entity> twins;
  const auto twin = [&](Entity entity) { return twins.contains(entity) ? twins.at(entity) : entity; };
  for (const Change& change : journal) {
    Place to = change.to;
    to.parent = twin(to.parent);
    const Entity subject = twin(change.entity);
    Commands commands;
    switch (change.kind) {
      case Change::Kind::spawn: {
        // By way of a prefab with the same layer and no children, which have changes of their own.
        Blueprint childless(change.prefab == purse ? stone : change.prefab);
        childless.overrides = change.overrides;
        commands.append(Transform{twins[change.entity] = spawn(childless, to), change.prefab});
        break;
      }
      case Change::Kind::destroy: commands.append(Destroy{subject}); break;
      case Change::Kind::move: commands.append(Move{subject, to}); break;
      case Change::Kind::transform: commands.append(Transform{subject, change.prefab}); break;
      case Change::Kind::attribute:
        if (change.after.has_value()) commands.append(Set{subject, change.after});
        if (!change.after.has_value()) append_unset(commands, subject, *change.attribute);
    }
    must(std::move(commands));
  }
  // Handles are the words of nine or more hexadecimal digits.
  const auto without_handles = [](std::string text) {
    constexpr std::string_view digits = "0123456789abcdef";
    for (std::size_t at = 0; (at = text.find_first_of(digits, at)) != std::string::npos; ++at) {
      const std::size_t length = text.find_first_not_of(digits, at) - at;
      if (length >= 9) text.replace(at, length, "#");
    }
    return text;
  };
  EXPECT_GT(twins.size(), 10);
  EXPECT_EQ(without_handles(dump(world())), without_handles(original));
}

}  // namespace
}  // namespace tessera::test

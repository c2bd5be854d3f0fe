// What a store does when its pack has been edited between runs.
#include <set>

#include "server/store/json.hpp"
#include "tests/unit/core/stored_sandbox.hpp"

namespace tessera::test {
namespace {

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

}  // namespace
}  // namespace tessera::test

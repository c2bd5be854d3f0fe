// The patterns of a house's lists, what is said of a map's houses, and the houses of real TFS packs.
#include "server/engine/engine.hpp"
#include "server/world/verify.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/houses/name_patterns.hpp"
#include "systems/houses/settings.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/maps/places.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "tests/support/log_capture.hpp"
#include "tests/support/program.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::housing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Letters = std::vector<std::string>;

bool matches_by_trial(std::span<const std::string> pattern, std::span<const std::string> name) {
  if (pattern.empty()) return name.empty();
  if (pattern[0] == "*")
    return matches_by_trial(pattern.subspan(1), name) ||
           (!name.empty() && matches_by_trial(pattern, name.subspan(1)));
  return !name.empty() && (pattern[0] == "?" || pattern[0] == name[0]) &&
         matches_by_trial(pattern.subspan(1), name.subspan(1));
}

TEST(NamePatterns, AgreeWithTrialAndError) {
  const Letters alphabet{"a", "ç", "ã", "*", "?"};
  Dice dice(1);
  const auto draw = [&](std::size_t kinds) {
    Letters letters(dice.below(7));
    for (std::string& letter : letters) letter = alphabet[dice.below(kinds)];
    return letters;
  };
  int matched = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const Letters name = draw(3), pattern = draw(5);
    const bool matches = MatchedName(join(name, "")).matches(join(pattern, ""), true);
    ASSERT_EQ(matches, matches_by_trial(pattern, name)) << join(pattern, "") << " on " << join(name, "");
    matched += matches ? 1 : 0;
  }
  EXPECT_GT(matched, 1000);
}

TEST(NamePatterns, TheLongestNamesMatch) {
  const std::string longest(MatchedName::characters_max, 'a');
  const std::string stars = join(Letters(50, "a"), "*");
  EXPECT_TRUE(MatchedName(longest).matches(stars, true));
  EXPECT_FALSE(MatchedName(longest).matches(stars + "b", true));
  EXPECT_TRUE(MatchedName(longest + "a").matches(longest + "a", true));
  EXPECT_FALSE(MatchedName(longest + "a").matches(longest, true));
}

TEST(HousePlans, FaultsOfAYamlMapAreNamedWithTheirLines) {
  const TempFolder folder;
  folder.write("pack.yaml", "name: street");
  folder.write("maps/street.yaml", R"(place:
  - {at: [1, 1, 7], layer: 9, house_zone: 1, protection_zone: true}
  - {at: [2, 1, 7], layer: 9, house_zone: 2}
  - {at: [2, 2, 7], layer: 9, house_entry: {house: 2}}
  - {at: [3, 2, 7], layer: 9, house_entry: {house: 3}}
  - {at: [4, 2, 7], layer: 9, house_entry: {house: 2}}
)");
  const Pack pack = load_pack(folder.path());
  Letters faults;
  for (const Fault& fault : pack.faults.all()) {
    if (fault.text().find("street.yaml") != std::string::npos) faults.push_back(fault.text());
  }
  EXPECT_THAT(
      faults,
      ElementsAre(HasSubstr(":2: house 1 has no house_entry"), HasSubstr(":3: the zone of house 2 lacks"),
                  HasSubstr(":5: house 3 has no tile"), HasSubstr(":6: house 2 has another")));
}

struct BringTenant {
  static constexpr Traits traits{.sealed = true};
  Position at;

  Result<> run(Transaction& transaction) const {
    const Entity player = transaction.context().new_entity();
    return transaction.run(
        {LoadCharacter{player, 1, "Ann", Group::player, at}, Request{LogIn{player}}, Set{player, Premium{}}});
  }
};
TESSERA_COMMAND(BringTenant)

class TfsHouses : public testing::TestWithParam<std::pair<const char*, int>> {};

// Each house is owned, its doors and beds are used, and it is given up with a coin on each tile.
TEST_P(TfsHouses, WorkAsTheyAre) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  const LogCapture log;
  Pack pack = load_pack(*corpus / GetParam().first);
  EXPECT_EQ(pack.settings.get<HouseWordsSettings>().guests, "aleta sio");
  Engine::Options options = options_of(std::move(pack));
  options.virtual_start = Time(24h * 365 * 50);
  const auto engine = Engine::boot(std::move(options)).value();
  const World& world = engine->world();
  const auto run = [&](Commands commands) {
    const Result<> done = engine->execute(std::move(commands));
    engine->advance(0ms);
    return done ? "" : done.error().message;
  };
  const std::vector<HousePlan> plans = world.root().get_or<HousePlans>().all;
  const auto towns = world.root().get_or<Towns>().all;
  int townless = 0, doors = 0, beds = 0;
  for (const House& house : world.root().get_or<Houses>().all) {
    EXPECT_NE(plan_of(world, house.id), nullptr) << house.name;
    townless += std::ranges::count(towns, house.town, &Town::id) == 0 ? 1 : 0;
  }
  EXPECT_EQ(townless, GetParam().second);
  if (plans.empty()) return;
  ASSERT_EQ(run({BringTenant{plans.front().exit.value()}}), "");
  const Entity ann = world.find(Character{1});
  const PrefabId coin = world.prefabs().find("item 2148").value();

  for (const HousePlan& plan : plans) {
    SCOPED_TRACE(plan.name);
    ASSERT_TRUE(plan.exit);
    ASSERT_EQ(run({Request{SetHouseOwner{{}, plan.id, ann}}}), "");
    std::vector<Position> floor;
    for (const Position at : plan.tiles) {
      if (world.at(at).has<Ground>() && !world.at(at).has<BlocksWalking>() && !world.at(at).has<Door>())
        floor.push_back(at);
    }
    const auto stand_by = [&](Position at) {
      const auto beside =
          std::ranges::find_if(floor, [&](Position own) { return own.z == at.z && distance(own, at) == 1; });
      return beside != floor.end() && run({Move{ann, *beside}}).empty();
    };
    for (const Position at : plan.tiles) {
      const View thing = world.at(at).find<HouseDoor>();
      // Maps number windows too, which have no use here.
      if (thing.get_or<Name>().text.ends_with("window")) continue;
      if (!thing.has<BlocksWalking>() || !stand_by(at)) continue;
      const Entity door = world.at(at).find<HouseDoor>();
      EXPECT_EQ(run({Request{Use{ann, door}}}), "") << world.prefabs()[world[door].prefab()].name;
      EXPECT_FALSE(world[door].has<BlocksWalking>());
      ++doors;
    }
    for (const Position at : plan.beds) {
      if (!stand_by(at)) continue;
      const Entity bed = world.at(at).find<Bed>();
      const PrefabId free = world[bed].prefab();
      ASSERT_EQ(run({Request{Use{ann, bed}}}), "");
      EXPECT_TRUE(world[ann].has<Offline>());
      EXPECT_NE(world[bed].prefab(), free) << world.prefabs()[free].name;
      ASSERT_EQ(run({Request{LogIn{ann}}, Set{ann, Premium{}}}), "");
      EXPECT_EQ(world[bed].prefab(), free);
      ++beds;
    }
    for (const Position at : floor) ASSERT_EQ(run({Spawn{entity(coin, Action{7}), at}}), "");
    if (!floor.empty()) run({Move{ann, floor.front()}});
    ASSERT_EQ(run({Request{LeaveHouse{ann, plan.id}}}), "");
    engine->advance(1s);
    EXPECT_FALSE(is_shut(world, plan.id));
    EXPECT_FALSE(house_at(world, world[ann].place()));
    const Entity inbox = world.slot(ann, inbox_slot);
    EXPECT_EQ(std::ranges::count_if(world[inbox].children(),
                                    [&](Entity held) { return world[held].get_or<Action>().id == 7; }),
              std::ssize(floor));
    if (inbox) run({Destroy{inbox}});
  }
  EXPECT_GT(doors, 0);
  RecordProperty("counts", fmt::format("{} houses, {} doors, {} bed halves", plans.size(), doors, beds));
  EXPECT_THAT(verify(world), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Corpus, TfsHouses,
                         testing::Values(std::pair{"tfs-1.4.2", 0}, std::pair{"tfs-0.4-8.60", 3},
                                         std::pair{"tfs-7.4", 0}, std::pair{"yurots-7.6", 0}),
                         [](const auto& pack) {
                           std::string name = pack.param.first;
                           std::erase_if(name, [](char letter) { return letter == '-' || letter == '.'; });
                           return name;
                         });

}  // namespace
}  // namespace tessera::test::housing

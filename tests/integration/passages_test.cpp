// What lets a player through: doors, keys, quests, ropes and shovels.
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/quests/quests.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(Doors, OpenAndCloseUnlessLocked) {
  auto game =
      Scene{{"DLU", ".a."},
            {{'D', "door"}, {'L', "locked door"}, {'U', "{prefab: locked door, opens_unnumbered: true}"}}};
  auto ann = game.player('a');
  ann.use(game.at('D'));
  EXPECT_THAT(game.at('D'), IsPrefab("open door"));
  ann.use(game.at('D'));
  EXPECT_THAT(game.at('D'), IsPrefab("door"));
  ann.use(game.at('L'));
  EXPECT_EQ(ann.last_message(), "It is locked.");
  EXPECT_THAT(game.at('L'), IsPrefab("locked door"));

  game.run({Set{game.at('U').item(), Action{5}}});
  ann.use(game.at('U'));
  EXPECT_THAT(game.at('U'), IsPrefab("locked door"));
  game.run({Unset<Action>{game.at('U').item()}});
  ann.use(game.at('U'));
  EXPECT_THAT(game.at('U'), IsPrefab("open door"));
}

TEST(Doors, ClosingMovesWhatIsInTheDoorwayAside) {
  auto game = Scene{{".a.", "#D#", ".x."}, {{'D', "open door"}}};
  auto ann = game.player('a');
  auto bob = game.player('D');
  const Entity door = game.at('D').item();
  game.spawn("key", game.at('D').position);
  ann.use(door);
  EXPECT_THAT(game.at('D'), IsPrefab("door"));
  EXPECT_EQ(bob.position(), game.at('x').position);
  EXPECT_THAT(game.at('x'), IsPrefab("key"));
}

TEST(Doors, ClosingIsRefusedIfSomebodyHasNowhereToGo) {
  auto game = Scene{SceneSetup{{{7, {"a#.", "#DO", ".#."}}, {8, {"...", "...", "..."}}},
                               {{'D', "open door"}, {'O', "[hole]"}}}};
  auto ann = game.player('a');
  auto bob = game.player('D');
  ann.use(game.at('D'));
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  EXPECT_THAT(game.at('D'), IsPrefab("open door"));
  EXPECT_EQ(bob.position(), game.at('D').position);
}

TEST(Keys, OnlyTheOneWithTheDoorsNumberTurnsItsLock) {
  auto game = Scene{{"DE", "aK"}, {{'D', "{prefab: locked door, action: 12}"}, {'E', "door"}, {'K', "key"}}};
  auto ann = game.player('a');
  const Entity key = game.at('K').item();
  for (const char mark : {'D', 'E'}) ann.use_with(key, game.at(mark).item());
  EXPECT_EQ(ann.last_message(), "The key does not match.");
  EXPECT_THAT(game.at('D'), IsPrefab("locked door"));
  EXPECT_THAT(game.at('E'), IsPrefab("door"));

  game.run({Set{key, Action{12}}});
  ann.look(game.at('K'));
  EXPECT_EQ(ann.last_message(), "You see a key (Key:0012).");
  for (const char* state : {"open door", "locked door", "open door"}) {
    ann.use_with(key, game.at('D').item());
    EXPECT_THAT(game.at('D'), IsPrefab(state));
  }
  ann.use(game.at('D'));
  ann.use_with(key, game.at('D').item());
  EXPECT_THAT(game.at('D'), IsPrefab("locked door"));
}

TEST(GuardedDoors, ALevelDoorPullsInWhoQualifiesAndShutsBehindThem) {
  auto game = Scene{{".a.", "#G#", ".x."}, {{'G', "{prefab: gate, action: 1009}"}}};
  auto ann = game.player('a');
  ann.look(game.at('G'));
  EXPECT_EQ(ann.last_message(), "You see a door for level 9.");
  ann.use(game.at('G'));
  EXPECT_EQ(ann.last_message(), "You need level 9 to pass.");
  EXPECT_THAT(game.at('G'), IsPrefab("gate"));

  game.run({Set{ann, Level{9}}});
  ann.use(game.at('G'));
  EXPECT_EQ(ann.position(), game.at('G').position);
  EXPECT_THAT(game.at('G'), IsPrefab("open gate"));
  game.spawn("key", game.at('G').position);
  ann.walk(north);
  EXPECT_THAT(game.at('G'), IsPrefab("gate"));
  EXPECT_THAT(game.at('x'), IsPrefab("key"));
}

TEST(GuardedDoors, NobodyUnqualifiedFollowsThroughAnOpenOne) {
  auto game = Scene{{"ab", "G#", ".."}, {{'G', "[grass, safe, {prefab: gate, action: 1009}]"}}};
  auto ann = game.player('b');
  auto bob = game.player('a');
  game.run({Set{ann, Level{9}}});
  ann.use(game.at('G'));
  bob.walk(south);
  EXPECT_EQ(bob.position(), game.at('a').position);
  EXPECT_EQ(bob.last_message(), "You need level 9 to pass.");
  ann.send(classic::client::Logout{});
  EXPECT_THAT(game.at('G'), IsPrefab("gate"));
}

TEST(GuardedDoors, AQuestDoorNeedsItsValueAndOneWithNoNumberNeverOpens) {
  auto game = Scene{{"QG", "a."}, {{'Q', "{prefab: sealed door, action: 7}"}, {'G', "gate"}}};
  auto ann = game.player('a');
  ann.use(game.at('G'));
  EXPECT_THAT(game.at('G'), IsPrefab("gate"));
  game.run({SetQuestValue{ann, 7}, SetQuestValue{ann, 8}, SetQuestValue{ann, 7, std::nullopt}});
  ann.use(game.at('Q'));
  EXPECT_EQ(ann.last_message(), "The door is sealed against you.");
  game.run({SetQuestValue{ann, 7, 0}});
  ann.use(game.at('Q'));
  EXPECT_EQ(ann.position(), game.at('Q').position);
}

TEST(GuardedDoors, NobodyUnqualifiedLogsInThroughOne) {
  auto game = Scene{{.floors = {{7, {"t#b#", "##Q#", "##a#"}}},
                     .legend = {{'Q', "[grass, {prefab: unsealed door, action: 7}]"}},
                     .settings = {"login.temple=100,100,7"}}};
  auto ann = game.player('a');
  ann.disconnect();
  game.spawn("cupboard", game.at('a').position);
  ann.log_in();
  EXPECT_EQ(ann.position(), game.at('t').position);
}

TEST(Doors, WhoLoggedOutInADoorwayThatIsNowShutComesBackAtTheTemple) {
  auto game = Scene{
      {.floors = {{7, {"t#aD."}}}, .legend = {{'D', "open door"}}, .settings = {"login.temple=100,100,7"}}};
  auto ann = game.player('a'), bob = game.player('D');
  bob.disconnect();
  ann.use(game.at('D'));
  bob.log_in();
  EXPECT_EQ(bob.position(), game.at('t').position);
}

TEST(Doors, ClosingOverAHeapCausesEventsInProportion) {
  auto game = Scene{
      {.floors = {{7, {"aDx"}}}, .legend = {{'D', "open door"}}, .settings = {"landing.items_max=1000"}}};
  const Entity door = game.at('D').item();
  for (int count = 0; count < 500; ++count) game.spawn("cap", game.at('D').position);
  game.run({Request{Use{game.player('a'), door}}});
  EXPECT_EQ(game.list(game.at('x').position).size(), 500);
  EXPECT_THAT(game.take_warnings(), testing::IsEmpty());  // no chain of events was cut
}

struct QuestChests : testing::Test {
  Scene game{{"aCb", ".x."},
             {{'C',
               "{prefab: coffer, quest_chest: 7, contains: [{prefab: penny, count: 50},"
               " {prefab: purse, unique: 3, contains: [{prefab: key, action: 12}]}]}"}}};
  Player ann = game.player('a');
  Entity chest = game.at('C').item();

  std::vector<std::string> belongings(const Player& player) const {
    std::vector<std::string> names;
    for (const Entity handle : carried_by(game.world(), player)) {
      const View item = game.world()[handle];
      names.push_back(
          fmt::format("{} {}", game.world().prefabs()[item.prefab()].name,
                      item.get_or<Action>().id + item.get_or(Count{0}).number + item.get_or<Unique>().id));
    }
    return names;
  }
};

TEST_F(QuestChests, EachCharacterGetsOneCopy) {
  for (const Player& player : {ann, game.player('b')}) {
    player.wear("bag", Gear::back);
    player.use(chest);
    EXPECT_EQ(player.last_message(), "You have found 50 pence, a purse.");
    player.use(chest);
    EXPECT_EQ(player.last_message(), "It is empty.");
    EXPECT_THAT(belongings(player), UnorderedElementsAre("bag 0", "penny 50", "purse 0", "key 0", "key 12"));
    EXPECT_EQ(quest_value(player.view(), 7), 1);
    EXPECT_THAT(player.model().windows(), IsEmpty());
  }
}

TEST_F(QuestChests, ARewardThatDoesNotFitIsNeitherGivenNorMarked) {
  const Entity bag = ann.wear("bag", Gear::back);
  game.run({Set{game.world()[chest].children().back(), Weight{100'000}}});
  ann.use(chest);
  EXPECT_EQ(ann.last_message(), "You have found 50 pence, a purse, but that is more than you can carry.");
  EXPECT_THAT(carried_by(game.world(), ann), ElementsAre(bag));
  EXPECT_FALSE(quest_value(ann.view(), 7));
}

TEST_F(QuestChests, NobodyTakesTheChestOrTheOriginalsOrAddsToThem) {
  const Position beside = game.at('x');
  ann.move(chest, beside);
  EXPECT_EQ(ann.last_message(), "You cannot move this object.");
  const Entity original = game.world()[chest].children().front();
  EXPECT_FALSE(game.attempt({Request{PutItem{ann, original, beside}}}));
  EXPECT_FALSE(game.attempt({Request{PutItem{ann, game.spawn("key", beside), inside(chest)}}}));
  EXPECT_THAT(game.list(inside(chest)), ElementsAre("50 penny", "purse"));
}

struct Holes : testing::Test {
  Scene game{SceneSetup{{{7, {"aSO", ".xy"}}, {8, {".Rz", ".b."}}},
                        {{'S', "[stones]"}, {'O', "[hole]"}, {'R', "[rope spot]"}}}};
};

TEST_F(Holes, AShovelOpensAPileAndWhatIsThereFalls) {
  auto ann = game.player('a');
  auto bob = game.player('S');
  const Entity pile = game.at('S').item();
  game.spawn("key", game.at('S').position);
  ann.use_with(ann.wear("pick", Gear::shield), pile);
  EXPECT_EQ(ann.last_message(), "You cannot use this object.");
  ann.use_with(ann.wear("shovel", Gear::weapon), pile);
  EXPECT_THAT(game.at('S'), IsPrefab("pit"));
  EXPECT_EQ(bob.position(), game.at('R').position);
  EXPECT_THAT(game.at('R'), IsPrefab("key"));
  game.wait(60s);
  EXPECT_THAT(game.at('S'), IsPrefab("stones"));
}

TEST_F(Holes, ARopeLeadsUpFromARopeSpotOnly) {
  auto ann = game.player('b');
  const Entity rope = ann.wear("rope", Gear::weapon);
  ann.use_with(rope, game.at('z').item());
  EXPECT_EQ(ann.last_message(), "You cannot use this object.");
  ann.use_with(rope, game.at('R').item());
  EXPECT_EQ(ann.position(), game.at('x').position);
}

TEST_F(Holes, ARopeLiftsAPlayerAndThenTheTopItemButNoMonster) {
  auto ann = game.player('x');
  auto bob = game.player('z');
  const Entity rope = ann.wear("rope", Gear::weapon);
  game.spawn("key", game.at('z').position);
  game.spawn("penny", game.at('z').position);
  game.spawn("bones", game.at('z').position);
  ann.use_with(rope, game.at('O').item());
  EXPECT_EQ(bob.position(), game.at('y').position);

  const Entity rat = game.spawn("rat", game.at('z').position);
  for (int pull = 0; pull < 3; ++pull) ann.use_with(rope, game.at('O').item());
  EXPECT_THAT(game.list(game.at('y').position), ElementsAre("key", "penny"));
  EXPECT_EQ(ann.last_message(), "There is nothing to pull up.");
  EXPECT_EQ(game.world().position_of(rat), game.at('z').position);
}

}  // namespace
}  // namespace tessera::test

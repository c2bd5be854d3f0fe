// Steps, their timing, turning and what blocks the way.
#include "systems/creatures/creature.hpp"
#include "systems/movement/step.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
namespace client = classic::client;
using Way = classic::Direction;

TEST(Walking, AStepIsTakenAtOnceAndTheNextWaitsItsTurn) {
  auto game = Scene{{"a.R."}, {{'R', "[road]"}}};
  auto ann = game.player('a');

  ann.step(east);
  EXPECT_EQ(ann.position().x, 101);
  ann.step(east);
  game.wait(549ms);  // speed 234 on grass
  EXPECT_EQ(ann.position().x, 101);
  game.wait(1ms);
  EXPECT_EQ(ann.position().x, 102);

  ann.step(east);
  game.wait(349ms);  // the road that was stepped onto
  EXPECT_EQ(ann.position().x, 102);
  game.wait(1ms);
  EXPECT_EQ(ann.position().x, 103);
  EXPECT_EQ(ann.model().told().cancelled_steps, 0);
}

TEST(Walking, ADiagonalTakesThreeTimesAsLongAndFacesSideways) {
  auto game = Scene{{"a#", "#b"}};
  auto ann = game.player('a');
  ann.step(south_east);
  EXPECT_EQ(ann.position(), game.at('b').position);
  EXPECT_EQ(ann.view().get<NextStep>()->at - game.now(), 1650ms);
  EXPECT_EQ(ann.model().player()->body.direction, Way::east);
}

TEST(Walking, ManyEarlyStepsGainNoSpeed) {
  auto game = Scene{{"a........."}};
  auto ann = game.player('a');
  for (int sent = 0; sent < 100; ++sent) {
    ann.step(east);
    game.wait(10ms);
  }
  EXPECT_EQ(ann.position().x, 102);
}

TEST(Walking, LoggingInAgainGainsNoSpeed) {
  auto game = Scene{{"a.."}};
  auto ann = game.player('a');
  ann.step(east);
  ann.send(client::Logout{});
  ann.log_in();
  ann.step(east);
  EXPECT_EQ(ann.position().x, 101);
}

TEST(Walking, ARefusedStepGivesTheReasonAndLeavesTheFacing) {
  auto game = Scene{{"#a "}};
  auto ann = game.player('a');

  ann.step(west);
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  ann.step(east);
  EXPECT_EQ(ann.last_message(), "Sorry, not possible.");

  EXPECT_EQ(ann.position(), game.at('a').position);
  EXPECT_EQ(ann.model().told().cancelled_steps, 2);
  EXPECT_EQ(ann.model().player()->body.direction, Way::south);
  EXPECT_FALSE(ann.view().has<NextStep>());
}

TEST(Walking, TurningIsFreeAndSeenByOthers) {
  auto game = Scene{{"a.b"}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  ann.step(east);
  ann.send(client::Turn{Way::north});
  EXPECT_EQ(bob.model().view().visible("Ann")->body.direction, Way::north);
}

TEST(Walking, AnAutoWalkGoesOneStepAtATime) {
  auto game = Scene{{"a..", "##b"}};
  auto ann = game.player('a');
  ann.send(client::AutoWalk{{Way::east, Way::east, Way::south}});
  EXPECT_EQ(ann.position().x, 101);
  game.wait(1099ms);
  EXPECT_EQ(ann.position(), (Position{102, 100, 7}));
  game.wait(1ms);
  EXPECT_EQ(ann.position(), game.at('b').position);
}

TEST(Walking, AnAutoWalkEndsAtTheFirstRefusal) {
  auto game = Scene{{"ab#", "..."}};
  auto ann = game.player('a');
  ann.send(client::AutoWalk{{Way::east, Way::east, Way::south}});
  game.wait(5s);
  EXPECT_EQ(ann.position(), game.at('b').position);
  EXPECT_EQ(ann.model().told().cancelled_steps, 1);
}

TEST(Walking, AnAutoWalkEndsOnRequestByAManualStepOrAtLogout) {
  const std::vector<std::pair<classic::ClientMessage, Position>> cases{
      {client::Stop{}, {101, 100, 7}},
      {client::Step{Way::south}, {101, 101, 7}},
      {client::Logout{}, {101, 100, 7}}};
  for (const auto& [message, end] : cases) {
    auto game = Scene{{"a....", "....."}};
    auto ann = game.player('a');
    ann.send(client::AutoWalk{{Way::east, Way::east, Way::east}});
    ann.send(message);
    if (!ann.is_connected()) ann.log_in();
    game.wait(5s);
    EXPECT_EQ(ann.position(), end);
  }
}

TEST(Walking, AnAutoWalkEndsAtATeleport) {
  auto game = Scene{{"aT..", "b..."}, {{'T', "{prefab: portal, teleport: [100, 101, 7]}"}}};
  auto ann = game.player('a');
  ann.send(client::AutoWalk{{Way::east, Way::east, Way::east}});
  game.wait(5s);
  EXPECT_EQ(ann.position(), game.at('b').position);
}

TEST(Blocking, PlayersBlockEachOtherOutsideAProtectionZone) {
  auto game = Scene{{"ab"}};
  auto ann = game.player('a');
  game.player('b');
  ann.step(east);
  EXPECT_EQ(ann.position(), game.at('a').position);
  EXPECT_TRUE(ann.model().view().visible("Bob")->body.blocks);
}

TEST(Blocking, PlayersShareATileInAProtectionZoneButNotADoorstep) {
  auto game = Scene{{"aSD"}, {{'S', "safe"}, {'D', "[doorstep, safe]"}}};
  auto ann = game.player('a');
  auto bob = game.player('S');
  EXPECT_FALSE(ann.model().view().visible("Bob")->body.blocks);
  ann.walk(east);
  EXPECT_EQ(ann.position(), bob.position());

  bob.walk(east);
  EXPECT_TRUE(ann.model().view().visible("Bob")->body.blocks);
  ann.walk(east);
  EXPECT_EQ(ann.position(), game.at('S').position);
}

TEST(Blocking, MonstersKeepOffHolesTeleportsAndProtectionZones) {
  auto game = Scene{{" H ", "TrS", " x "}, {{'H', "[hole]"}, {'T', "portal"}, {'S', "safe"}}};
  const Entity rat = game.spawn(game.prefab("rat"), game.at('r').position);
  for (const Direction way : {north, west, east}) EXPECT_FALSE(game.attempt({Request{Step{rat, way}}}));
  game.run({Request{Step{rat, south}}});
  EXPECT_EQ(game.world().position_of(rat), game.at('x').position);
}

TEST(Blocking, TheRuleCanBeSwitchedOffByName) {
  auto game = Scene{{.floors = {{7, {"a#"}}}, .settings = {"systems.off=blocking"}}};
  auto ann = game.player('a');
  ann.step(east);
  EXPECT_EQ(ann.position(), game.at('#').position);
}

}  // namespace
}  // namespace tessera::test

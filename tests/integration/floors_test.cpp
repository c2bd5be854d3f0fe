// Stairs, holes, ladders, piles and teleports, and moves that cause moves.
#include "systems/movement/step.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

std::string stairs_leading(std::string_view ways) {
  return fmt::format("{{prefab: stairs, floor_change: [{}]}}", ways);
}
std::string portal_to(int x) { return fmt::format("{{prefab: portal, teleport: [{}, 100, 7]}}", x); }

void expect_at(const Player& player, Position position) {
  EXPECT_EQ(player.position(), position);
  const auto centre = player.model().view().centre().value();
  EXPECT_EQ((Position{centre.x, centre.y, centre.z}), position);
}

TEST(Stairs, LeadUpInTheirDirectionAndBackDownClearOfThem) {
  const Rows open(7, ".......");
  const std::vector<std::tuple<std::string, Position, Position>> cases{
      {"north", {0, -1, -1}, {0, 1, 0}},        {"south", {0, 1, -1}, {0, -1, 0}},
      {"east", {1, 0, -1}, {-1, 0, 0}},         {"west", {-1, 0, -1}, {1, 0, 0}},
      {"north, east", {1, -1, -1}, {-1, 1, 0}}, {"far_east", {2, 0, -1}, {-2, 0, 0}},
      {"far_south", {0, 2, -1}, {0, -2, 0}}};
  for (const auto& [ways, up, down] : cases) {
    SCOPED_TRACE(ways);
    Rows below = open, above = open;
    below[3][3] = 'S';
    above[3][3] = 'H';
    auto game = Scene{{{{7, below}, {6, above}}, {{'S', stairs_leading(ways)}, {'H', "[hole]"}}}};
    const Position stairs = game.at('S');
    auto ann = game.player(Position{100, 100, 7});
    game.run({Request{Arrive{ann, stairs}}});
    expect_at(ann, stairs + up);
    game.run({Request{Arrive{ann, game.at('H')}}});
    expect_at(ann, stairs + down);
  }
}

TEST(Stairs, AHoleBesideWideStairsLandsBeforeThem) {
  auto game = Scene{{{{6, {"  H.a"}}, {7, {"xS..."}}}, {{'S', stairs_leading("far_east")}, {'H', "[hole]"}}}};
  auto ann = game.player('a');
  ann.walk(west, 2);
  expect_at(ann, game.at('x'));
}

TEST(Stairs, TheLandingTakesTheArrivalEvenWhenOccupied) {
  auto game = Scene{{{{7, {"aH"}}, {8, {" b"}}}, {{'H', "[hole]"}}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  ann.step(east);
  expect_at(ann, bob.position());
  EXPECT_NE(bob.model().view().visible("Ann"), nullptr);
}

TEST(Stairs, WithNoLandingTheMoverStaysOnThem) {
  auto game = Scene{{"aH"}, {{'H', "[hole]"}}};
  auto ann = game.player('a');
  ann.step(east);
  expect_at(ann, game.at('H'));
}

TEST(Chains, AHoleAboveAHoleCarriesToTheLastFloor) {
  auto game = Scene{{{{6, {"aH"}}, {7, {" H"}}, {8, {" H"}}, {9, {".x"}}}, {{'H', "[hole]"}}}};
  auto ann = game.player('a');
  ann.step(east);
  expect_at(ann, game.at('x'));
}

TEST(Chains, StairsThatEndOnStairsCarryToTheLastFloor) {
  auto game = Scene{{{{7, {"aS"}}, {6, {"  S"}}, {5, {"   x"}}}, {{'S', stairs_leading("east")}}}};
  auto ann = game.player('a');
  ann.step(east);
  expect_at(ann, game.at('x'));
}

TEST(Chains, ALoopOfTeleportsMovesNothingAndWarnsOnce) {
  const std::vector<Legend> loops{{{'A', portal_to(101)}, {'B', "portal"}, {'C', "portal"}},
                                  {{'A', portal_to(103)}, {'B', portal_to(101)}, {'C', "portal"}},
                                  {{'A', portal_to(103)}, {'B', portal_to(105)}, {'C', portal_to(103)}}};
  for (const Legend& legend : loops) {
    auto game = Scene{{"aA.B.C"}, legend};
    auto ann = game.player('a');
    const std::size_t flashes = ann.model().told().effects.size();
    ann.step(east);
    expect_at(ann, game.at('A'));
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("from 101,100,7 go in a loop")));
    EXPECT_THAT(ann.model().told().effects, SizeIs(flashes));

    const Entity coin = game.spawn(game.prefab("coin"), game.at('a').position);
    game.run({Request{Arrive{coin, game.at('A')}}});
    EXPECT_EQ(game.world().position_of(coin), game.at('A').position);
    EXPECT_THAT(game.take_warnings(), SizeIs(1));
  }
}

TEST(Chains, StairsThatLeadStraightBackAreALoopToo) {
  auto game = Scene{{{{7, {"aS."}}, {6, {"  T"}}}, {{'S', stairs_leading("east")}, {'T', portal_to(101)}}}};
  auto ann = game.player('a');
  ann.step(east);
  expect_at(ann, game.at('S'));
  EXPECT_THAT(game.take_warnings(), SizeIs(1));
}

TEST(Chains, EndAfterSixteenLinks) {
  Legend legend;
  for (int link = 0; link < 20; ++link) legend[static_cast<char>('A' + link)] = portal_to(102 + link);
  auto game = Scene{{"aABCDEFGHIJKLMNOPQRST."}, legend};
  auto ann = game.player('a');
  ann.step(east);
  expect_at(ann, game.at('Q'));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("chain over 16 times")));
}

TEST(Teleports, MoveWhoeverEntersWithAFlashAtBothEnds) {
  auto game = Scene{{"aT..x.b"}, {{'T', portal_to(104)}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  ann.step(east);
  expect_at(ann, game.at('x'));
  const auto& flashes = bob.model().told().effects;
  ASSERT_THAT(flashes, SizeIs(3));  // the first is Bob's own login
  EXPECT_EQ(flashes[1].position.x, 101);
  EXPECT_EQ(flashes[2].position.x, 104);
}

TEST(Teleports, ThatLeadToNoTileAreInert) {
  auto game = Scene{{"aTU"}, {{'T', portal_to(500)}, {'U', "portal"}}};
  auto ann = game.player('a');
  ann.walk(east, 2);
  expect_at(ann, game.at('U'));
}

TEST(Ladders, LeadUpToTheSouthOrElseToAFreeNeighbour) {
  const Legend legend{{'L', "ladder"}, {'H', "[hole]"}};
  for (const Rows& above : {Rows{"...", ".H.", ".x."}, Rows{"###", "#Hx", "###"}}) {
    auto game = Scene{{{{6, above}, {7, {"", "aL"}}}, legend}};
    auto ann = game.player('a');
    ann.use(game.at('L'));
    expect_at(ann, game.at('x'));
  }
}

TEST(Ladders, ToNowhereAreRefused) {
  auto game = Scene{{"aLG"}, {{'L', "ladder"}, {'G', "[grate]"}}};
  auto ann = game.player('L');
  ann.use(game.at('L'));
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  ann.use(game.at('G'));
  EXPECT_EQ(ann.last_message(), "Sorry, not possible.");
  expect_at(ann, game.at('L'));
}

TEST(Ladders, AGrateLeadsStraightDown) {
  auto game = Scene{{{{7, {"aG"}}, {8, {".x"}}}, {{'G', "[grate]"}}}};
  auto ann = game.player('a');
  ann.use(game.at('G'));
  expect_at(ann, game.at('x'));
}

TEST(Climbing, APileOfThreeLeadsUpAndDownAgain) {
  auto game = Scene{{{{7, {"P#"}}, {6, {" x"}}}, {{'P', "[grass, crate, crate, crate]"}}}};
  auto ann = game.player('P');
  ann.walk(east);
  expect_at(ann, game.at('x'));
  ann.walk(west);
  expect_at(ann, game.at('P'));
}

TEST(Climbing, NeedsThreeAStraightStepOpenAirAndNoChangeOfRealm) {
  const Legend legend{{'P', "[grass, crate, crate, crate]"}, {'Q', "[grass, crate, crate]"}};
  const std::vector<std::tuple<std::map<int, Rows>, char, Direction>> cases{
      {{{7, {"Q#"}}, {6, {" ."}}}, 'Q', east},
      {{{7, {"P#", "##"}}, {6, {"", " ."}}}, 'P', south_east},
      {{{7, {"P#"}}, {6, {".."}}}, 'P', east},
      {{{8, {"P#"}}, {7, {" ."}}}, 'P', east},
      {{{8, {"P#"}}, {7, {" a"}}}, 'a', west}};
  for (const auto& [floors, start, way] : cases) {
    auto game = Scene{{floors, legend}};
    auto ann = game.player(start);
    ann.step(way);
    expect_at(ann, game.at(start));
  }
}

}  // namespace
}  // namespace tessera::test

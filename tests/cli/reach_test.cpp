// tessera reach, on small maps with the temple at their first tile.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Reach : public testing::Test {
 protected:
  Reach() { state_world("waypoints: []"); }

  void state_world(const std::string& more) const {
    folder_.write("pack.yaml",
                  "extends: {pack: '" + std::filesystem::absolute(harbour).string() +
                      "', without: maps}\nworld: {towns: [{id: 1, name: Home, temple: [0, 0, 7]}], " + more +
                      "}");
  }

  Finished run(const std::string& floors, const std::string& place = "") const {
    folder_.write(
        "maps/a.yaml",
        "legend: {g: grass, x: [grass, brick wall], O: hole, U: [grass, stairs up], V: stairs down, "
        "H: [grass, ladder], G: [grass, grate], R: rope spot, S: stone pile, D: [grass, door]}\n"
        "floors: {" +
            floors + "}\nplace: [" + place + "]");
    return run_tessera({"reach", "--pack", folder_.path()});
  }

  std::vector<std::string> findings(const std::string& floors, const std::string& place = "") const {
    const Finished finished = run(floors, place);
    std::vector<std::string> lines;
    std::istringstream out(finished.out);
    for (std::string line; std::getline(out, line);) lines.push_back(line);
    EXPECT_THAT(finished.out, HasSubstr("within reach of the temple")) << finished.err;
    if (!lines.empty()) lines.pop_back();
    EXPECT_EQ(finished.status, lines.empty() ? 0 : 1);
    return lines;
  }

  TempFolder folder_;
};

TEST_F(Reach, AWalledOffRoomIsReportedWithAllThatIsInIt) {
  state_world("waypoints: [{name: Camp, position: [6, 0, 7]}]");
  folder_.write("systems/bell.lua", "attribute('rings')");
  EXPECT_THAT(
      findings(
          "7: [gxgggggg]",
          "{at: [2, 0, 7], prefab: chest}, {at: [2, 0, 7], prefab: lever}, "
          "{at: [3, 0, 7], prefab: spawner, spawner: scuttler}, "
          "{at: [3, 0, 7], prefab: spawner, spawner: priest}, "
          "{at: [4, 0, 7], prefab: spawner, spawner: banker}, {at: [5, 0, 7], prefab: rug, rings: true}, "
          "{at: [7, 0, 7], prefab: house entry, house_entry: {house: 1, name: Hut}}"),
      ElementsAre(R"(2,0,7: nobody gets to "chest")", R"(2,0,7: nobody gets to "lever")",
                  "3,0,7: no way to 5 tiles between 3,0,7 and 7,0,7",
                  R"(3,0,7: nobody gets to the monster "scuttler")",
                  R"(4,0,7: nobody gets to the NPC "banker")", R"(5,0,7: nobody gets to "rug")",
                  R"(6,0,7: nobody gets to the waypoint "Camp")",
                  R"(7,0,7: nobody gets to the entry of "Hut")"));
}

TEST_F(Reach, EachWayDownNeedsAWayUp) {
  for (const std::string down : {"O", "G", "S"}) {
    EXPECT_THAT(findings("7: [g" + down + "], 8: [gg]"),
                ElementsAre("0,0,8: no way back from 2 tiles between 0,0,8 and 1,0,8"));
  }
  EXPECT_THAT(findings("7: [gO], 8: [gH]"), IsEmpty());
  EXPECT_THAT(findings("7: [gS], 8: [gR]"), IsEmpty());
  EXPECT_THAT(findings("7: [gg, Ug, gg], 6: [g, V]"), IsEmpty());
  EXPECT_THAT(findings("7: [g, U], 6: [g]"), ElementsAre("0,0,6: no way back from this tile"));
}

TEST_F(Reach, WaysToNowhereAndIntoWallsAreReported) {
  EXPECT_THAT(findings("7: [gOH]"),
              ElementsAre(R"(1,0,7: "hole" leads nowhere)", R"(2,0,7: "ladder" leads nowhere)"));
  EXPECT_THAT(findings("7: [gO, g], 8: [Hx]"),
              ElementsAre("1,0,8: a way leads here, where nobody can stand"));
  EXPECT_THAT(
      findings("7: [ggg]",
               "{at: [1, 0, 7], prefab: teleport, teleport: [2, 0, 7]}, "
               "{at: [2, 0, 7], prefab: teleport, teleport: [1, 0, 7]}"),
      ElementsAre(HasSubstr("1,0,7: \"teleport\" leads nowhere"), HasSubstr("2,0,7: \"teleport\" leads")));
}

TEST_F(Reach, DoorsOpenUnlessNobodyCouldOpenThem) {
  EXPECT_THAT(
      findings("7: [gDggggg]",
               "{at: [3, 0, 7], prefab: locked door, action: 5}, {at: [5, 0, 7], prefab: level door}"),
      ElementsAre("6,0,7: no way to this tile"));
}

TEST_F(Reach, TeleportsAndFerriesLeadOneWay) {
  folder_.write("prefabs/a.yaml", "ferryman: {ferry: {routes: [{name: Isle, to: [9, 0, 7]}]}}");
  const std::string ferry = "{at: [0, 0, 7], prefab: spawner, spawner: ferryman}";
  EXPECT_THAT(findings("7: ['g        g']", ferry), ElementsAre("9,0,7: no way back from this tile"));
  EXPECT_THAT(
      findings("7: ['g        gg']", ferry + ", {at: [10, 0, 7], prefab: teleport, teleport: [0, 0, 7]}"),
      IsEmpty());
}

TEST_F(Reach, AMapMarksItsSceneryAndItsScriptsWays) {
  EXPECT_THAT(findings("7: [ggg g g]",
                       "{at: [1, 0, 7], prefab: brick wall, scripted_way: true}, "
                       "{at: [2, 0, 7], prefab: rug, scripted_way: {to: [4, 0, 7]}}, "
                       "{at: [6, 0, 7], prefab: apple, scenery: true}"),
              ElementsAre("4,0,7: no way back from this tile"));
}

TEST_F(Reach, ItNeedsATempleToStandIn) {
  const Finished walled = run("7: [xg]");
  EXPECT_EQ(walled.status, 1);
  EXPECT_THAT(walled.err, HasSubstr("nobody can stand at the first temple, 0,0,7"));
}

}  // namespace
}  // namespace tessera::test

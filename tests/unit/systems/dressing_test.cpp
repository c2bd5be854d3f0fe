// Maps and pieces with `dress: true`: their borders and their joined walls.
#include "systems/maps/dressing.hpp"

#include "systems/things/appearance.hpp"
#include "tests/unit/systems/yaml_map.hpp"

namespace tessera {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Dressing : public test::YamlMap {
 protected:
  Dressing() {
    std::string prefabs =
        "water: {layer: 0, borders: 10}\n"
        "clover: {extends: lawn}\n"
        "rug: {layer: 1}\n"
        "brick: {layer: 2, joins: {west: across, north: down, both: corner, alone: post}}\n"
        "across: {layer: 2}\ndown: {layer: 2}\ncorner: {layer: 2}\npost: {layer: 2}\n"
        "gate: {layer: 2, joins: {north: gate down}, light: {level: 1, colour: 1}}\n"
        "gate down: {extends: gate, light: 2}\n";
    for (const auto& [ground, rank] : {std::pair{"lawn", 50}, std::pair{"dirt", 30}}) {
      prefabs += fmt::format(
          "{0}: {{layer: 0, borders: {{rank: {1}, sides: [{0} n, {0} e, {0} s, {0} w], corners: [{0} ne, "
          "{0} se, {0} sw, {0} nw], bends: [{0} n+e, {0} s+e, {0} s+w, {0} n+w]}}}}\n",
          ground, rank);
      for (const char* way : {"n", "e", "s", "w", "ne", "se", "sw", "nw", "n+e", "s+e", "s+w", "n+w"})
        prefabs += fmt::format("{} {}: {{layer: 1}}\n", ground, way);
    }
    folder_.write("prefabs/dress.yaml", prefabs);
  }

  static std::string dressed(std::string_view rows, int floor = 7) {
    return fmt::format(
        "dress: true\nlegend: {{w: water, l: lawn, c: clover, d: dirt, s: sand, r: [water, rug], "
        "b: [sand, brick], g: [sand, {{prefab: gate, light: {{colour: 9}}}}]}}\nfloors: {{{}: [{}]}}\n",
        floor, rows);
  }

  std::vector<std::string> middle_of(std::string_view rows) {
    EXPECT_THAT(load(dressed(rows)), IsEmpty());
    return at(1, 1);
  }
};

TEST_F(Dressing, AGroundLiesOverTheEdgesOfLowerRanks) {
  EXPECT_THAT(middle_of("lll, www, www"), ElementsAre("water", "lawn n"));
  EXPECT_THAT(at(1, 0), ElementsAre("lawn"));
  EXPECT_THAT(middle_of("www, www, lwl"), ElementsAre("water", "lawn se", "lawn sw"));
  EXPECT_THAT(middle_of("wlw, lww, wwl"), ElementsAre("water", "lawn se", "lawn n+w"));
  EXPECT_THAT(middle_of("www, lwl, www"), ElementsAre("water", "lawn e", "lawn w"));
  EXPECT_THAT(middle_of("wlw, wwc, wlw"), ElementsAre("water", "lawn n+e", "lawn s+e"));
  EXPECT_THAT(middle_of("lll, lsl, lll"), ElementsAre("sand"));
  EXPECT_THAT(middle_of("sss, sws, sss"), ElementsAre("water"));
}

TEST_F(Dressing, BordersLieByRankUnderTheRestAndAreAtMostFive) {
  EXPECT_THAT(middle_of("wlw, wrw, wdw"), ElementsAre("water", "dirt s", "lawn n", "rug"));
  EXPECT_THAT(middle_of("ldl, dwd, ldl"),
              ElementsAre("water", "dirt n+e", "dirt s+e", "dirt s+w", "dirt n+w", "lawn nw"));
}

TEST_F(Dressing, WithoutBendsTheSidesAreUsed) {
  const Borders low, high{.rank = 1, .sides = {{1}, {2}, {3}, {4}}};
  EXPECT_THAT(borders_for(low, {&high, nullptr, &high, nullptr, nullptr, &high}),
              ElementsAre(PrefabId{1}, PrefabId{2}));
}

TEST_F(Dressing, WallsJoinAndKeepTheirOverrides) {
  EXPECT_THAT(load(dressed("bgb, gsb, bbb")), IsEmpty());
  EXPECT_THAT(at(0, 0), ElementsAre("sand", "post"));
  EXPECT_THAT(at(1, 0), ElementsAre("sand", "gate"));
  EXPECT_THAT(at(2, 0), ElementsAre("sand", "across"));
  EXPECT_THAT(at(0, 1), ElementsAre("sand", "gate down"));
  EXPECT_THAT(at(0, 2), ElementsAre("sand", "down"));
  EXPECT_THAT(at(2, 2), ElementsAre("sand", "corner"));
  const Light light = pack_->world->at({0, 1, 7})[1].get_or<Light>();
  EXPECT_EQ(light.level, 2);
  EXPECT_EQ(light.colour, 9);
}

TEST_F(Dressing, ItCrossesSeamsAndLeavesOtherFilesAsWritten) {
  folder_.write("maps/b.yaml", dressed("ldb"));
  folder_.write("maps/c.yaml", "origin: [2, 1]\nlegend: {w: [water, brick]}\nfloors: {7: w}");
  EXPECT_THAT(load("origin: [0, 1]\n" + dressed("wssb")), IsEmpty());
  EXPECT_THAT(at(0, 1), ElementsAre("water", "dirt ne", "lawn n"));
  EXPECT_THAT(at(1, 0), ElementsAre("dirt", "lawn w"));
  EXPECT_THAT(at(2, 1), ElementsAre("water", "brick"));
  EXPECT_THAT(at(3, 1), ElementsAre("sand", "across"));
}

TEST_F(Dressing, APieceIsDressedByItselfAndAgainByADressedMap) {
  folder_.write("pieces/pond.yaml", dressed("lwb, ssb", 0));
  const std::string place = "place: [{at: [0, 1, 7], prefab: pond}]\n";
  EXPECT_THAT(load(place), IsEmpty());
  EXPECT_THAT(at(1, 1), ElementsAre("water", "lawn w"));
  EXPECT_THAT(at(2, 1), ElementsAre("sand", "post"));
  EXPECT_THAT(at(2, 2), ElementsAre("sand", "down"));

  EXPECT_THAT(load(dressed("sds, sss, sssb") + place), IsEmpty());
  EXPECT_THAT(at(1, 0), ElementsAre("dirt", "lawn sw"));
  EXPECT_THAT(at(1, 1), ElementsAre("water", "dirt n", "lawn w"));
  EXPECT_THAT(at(3, 2), ElementsAre("sand", "across"));
}

TEST_F(Dressing, FaultsAreReportedWhereTheyAreWritten) {
  folder_.write("prefabs/more.yaml",
                "mud: {layer: 0, borders: {sides: [rug, rug, rug], bends: [rug, rug, rug, coin]}}\n"
                "bog: {extends: mud}\n"
                "fence: {layer: 2, borders: 1, joins: {both: rug}}\n");
  EXPECT_THAT(
      load("dress: perhaps\nplace: [{at: [0, 0, 7], prefab: wall, joins: coin}]"),
      testing::UnorderedElementsAre(
          R"(prefabs/more.yaml:1: "mud": borders.sides needs four prefabs (north, east, south, west), not 3.)",
          HasSubstr(R"(:1: "mud": borders.bends has "coin", which is no border.)"),
          HasSubstr(R"(:3: "fence": only a ground)"),
          HasSubstr(R"(:3: "fence": joins.both is "rug", which is in another layer.)"),
          HasSubstr("a.yaml:1: dress is"), HasSubstr(R"(a.yaml:2: joins.west is "coin")")));
}

}  // namespace
}  // namespace tessera

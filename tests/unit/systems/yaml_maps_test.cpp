// Maps in YAML: what they put on tiles, and what is said of each mistake.
#include "systems/items/item.hpp"
#include "tests/unit/systems/yaml_map.hpp"

namespace tessera {
namespace {

using test::YamlMap;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(YamlMap, LaysRowsFromTheOriginAndPlacesThings) {
  EXPECT_THAT(load(R"(
origin: [10, 20]
legend: {".": [grass, zone], "█": [grass, wall], "草": {prefab: coin, count: 5}}
floors:
  7: |
    █.█

    █ 草
  6: [" .", "█"]
place:
  - {at: [11, 20, 7], prefab: coin, action: 3}
)"),
              IsEmpty());
  EXPECT_THAT(at(12, 20), ElementsAre("grass", "wall"));
  EXPECT_THAT(at(10, 21), IsEmpty());
  EXPECT_THAT(at(11, 22), IsEmpty());
  EXPECT_THAT(at(11, 20, 6), ElementsAre("grass", "zone"));
  EXPECT_THAT(at(10, 21, 6), ElementsAre("grass", "wall"));
  EXPECT_EQ(pack_->world->at({12, 22, 7})[0].get_or<Count>().number, 5);
  EXPECT_EQ(pack_->world->at({11, 20, 7}).find<Action>().get_or<Action>().id, 3);
  EXPECT_EQ(pack_->facts.find("map")->to_string(), "{tiles: 7, items: 12}");
}

TEST_F(YamlMap, ALaterGroundReplacesAnEarlierOneInAnyFile) {
  folder_.write("maps/more/B.YML", "\xEF\xBB\xBFlegend: {s: sand}\r\nfloors:\r\n  7: |\r\n    s\r\n");
  EXPECT_THAT(load("legend: {w: [grass, wall]}\nfloors: {7: www}\nplace: [{at: [1, 0, 7], prefab: sand}]"),
              IsEmpty());
  EXPECT_THAT(at(0, 0), ElementsAre("sand", "wall"));
  EXPECT_THAT(at(1, 0), ElementsAre("sand", "wall"));
  EXPECT_THAT(at(2, 0), ElementsAre("grass", "wall"));
}

TEST_F(YamlMap, ReportsEveryFaultOnceWithItsLine) {
  EXPECT_THAT(load(R"(orign: [1, 1]
legend:
  é: gras
  ab: grass
floors:
  7: |
    éé
    éxx
  6:
    - "x"
    - "éy"
  16: é
place:
  - {at: [1, 70000, 7], prefab: coin}
  - {prefab: coin}
  - {at: [1, 1, 7], prefab: coin, cont: 2}
  - {at: [1, 1, 7]}
)"),
              ElementsAre(R"(maps/a.yaml:1: orign is an unknown key. Did you mean "origin"?)",
                          AllOf(HasSubstr("a.yaml:3: "), EndsWith(R"(no prefab. Did you mean "grass"?)")),
                          R"(maps/a.yaml:4: the legend's key "ab" is not one character.)",
                          R"(maps/a.yaml:8: "x" in column 2 is not in the legend.)",
                          R"(maps/a.yaml:11: "y" in column 2 is not in the legend.)",
                          HasSubstr(R"(a.yaml:12: "16" is no floor.)"), HasSubstr("a.yaml:14: place.at is"),
                          HasSubstr("a.yaml:15: a placed thing needs a position"),
                          HasSubstr("a.yaml:16: cont is no attribute."),
                          AllOf(HasSubstr("a.yaml:17: "), HasSubstr("give it a prefab"))));
  EXPECT_THAT(load("origin: [65533, 0]\nlegend: {g: grass}\nfloors: {7: [gggg, gggg]}"),
              ElementsAre(HasSubstr("a.yaml:3: column 3 is at 65535,0,7, which is off the map")));
  EXPECT_THAT(load("origin: [1, 2, 7]"), ElementsAre(EndsWith("not [x, y].")));
}

TEST_F(YamlMap, RefusesRowsThatYamlWouldQuietlyLose) {
  const std::string start = "legend: {g: grass, '#': wall}\nfloors:\n";
  EXPECT_THAT(load(start + "  7: >\n    gg\n    gg\n"), ElementsAre(HasSubstr("a.yaml:3: write |")));
  EXPECT_THAT(load(start + "  7:\n    gg\n    gg\n"), ElementsAre(HasSubstr("a.yaml:3: write |")));
  EXPECT_THAT(load(start + "  7:\n    ##\n    ##\n"), ElementsAre(HasSubstr("a.yaml:3: ")));
  EXPECT_THAT(load(start + "  7: |\n     #\n    ###\n"),
              ElementsAre(HasSubstr("a.yaml:5: YAML takes this row")));
  EXPECT_THAT(load(start + "  7: |2\n     #\n    ###\n  # A comment.\n  6: g\n"), IsEmpty());
  EXPECT_THAT(at(0, 1), ElementsAre("wall"));
}

TEST_F(YamlMap, WarnsOfWaysToNowhere) {
  folder_.write("pack.yaml",
                "world:\n  towns:\n    - {id: 1, name: Here, temple: [0, 0, 7]}\n"
                "    - {id: 2, name: Gone, temple: [9, 9, 7]}\n");
  EXPECT_THAT(
      load("place:\n  - {at: [0, 0, 7], prefab: grass, teleport: [5, 5, 7]}\n"
           "  - {at: [1, 0, 7], prefab: grass, teleport: [0, 0, 7]}\n"),
      ElementsAre("warning maps/a.yaml:2: the teleport leads to 5,5,7, where there is no tile.",
                  R"(warning pack.yaml:4: the temple of "Gone" is at 9,9,7, where there is no tile.)"));
  EXPECT_EQ(pack_->facts.find("towns")->items.size(), 2);
}

TEST_F(YamlMap, RefusesItemIdsThatWouldMisleadAClient) {
  folder_.write("prefabs/more.yaml",
                "mossy wall: {extends: wall, name: moss}\n"
                "loose wall: {item: 102}\n"
                "token: {item: {id: 300, client_id: 103}}\n"
                "low: {item: 99}\n"
                "mapped: {item: {id: 5, client_id: 500}}\n");
  EXPECT_THAT(
      load("place: [{at: [0, 0, 7], prefab: wall, animated: true}]"),
      ElementsAre(
          HasSubstr(R"(more.yaml:2: "loose wall" shares item id 102 with "wall" but differs in layer)"),
          HasSubstr(R"(more.yaml:3: "token" shares client id 103 with "coin" but differs in stackable)"),
          HasSubstr(R"(more.yaml:4: "low" has item id 99)"),
          HasSubstr(R"(a.yaml:1: a changed "wall" shares item id 102)")));
}

}  // namespace
}  // namespace tessera

// Packs that extend packs, and the files of labels, parts and pieces, as people write them and get them
// wrong.
#include "systems/art/art.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

struct Aim {
  Entity at;
  std::optional<Blueprint> shot;
};
TESSERA_ATTRIBUTE(Aim, at, shot)

class Layers : public testing::Test {
 protected:
  Layers() {
    folder.write("Base/Pack.YAML",
                 "settings: {tfs: {map: base, test_character: true}}\n"
                 "world: {towns: [{id: 1, name: Old, temple: [1, 1, 7]}]}");
    folder.write("Base/Prefabs/a.yaml",
                 "grass: {layer: 0, ground: 150, item: 100}\nroad: {extends: grass, item: 101}\n"
                 "orb: {item: 102, light: {level: 1, colour: 2}}\nbig orb: {extends: orb}");
    folder.write("Base/maps/a.yaml", "legend: {g: grass}\nfloors: {7: [ggg, ggg]}");
    folder.write("Base/art/a.yaml", "palette: {r: ff0000}\nitems: {orb: {speckle: r}, road: {speckle: r}}");
    folder.write("top/pack.yaml", "extends: ../base");
  }

  static Lines texts(const Pack& pack) {
    Lines all;
    for (const Fault& fault : pack.faults.all()) all.push_back(fault.text());
    return all;
  }

  TempFolder folder;
};

TEST_F(Layers, ALaterPackAmendsAnEarlierOneWhichIsReadOnce) {
  folder.write("left/pack.yaml", "extends: ../BASE\nsettings: {tfs: {map: left}}");
  folder.write("left/prefabs/a.yaml", "Orb: {light: {level: 5}}");
  folder.write("right/pack.yaml", "extends: ..\\base");
  folder.write("right/art/a.yaml",
               "palette: {b: 0000ff}\nitems: {ORB: {frames: [{speckle: b}, {speckle: r}]}}");
  folder.write("right/prefabs/a.yaml", "orb: {animated: true}");
  folder.write("top/pack.yaml", "extends: [../left, ../right]");
  const Loaded top(folder / "top");
  EXPECT_THAT(texts(top.pack), IsEmpty());
  EXPECT_EQ(top.pack.layers.size(), 4);
  EXPECT_EQ(top.fields(top.prefab("big orb"), "light"), "{level: 5, colour: 2}");
  EXPECT_EQ(top.stack(1, 1, 7), Lines{"grass"});
  const Value settings = write_value(top.pack.settings.get<TfsSettings>());
  EXPECT_EQ(settings.to_string(), "{map: \"left\", test_character: true}");
  Faults none;
  const art::Art art = art::read_art(folder.path() / "top", top.pack.prefabs(), none);
  EXPECT_EQ(art.items.at(top.prefab("orb").prefab()).sheet.frames(), 2);
  EXPECT_EQ(art.items.at(top.prefab("road").prefab()).sheet.frames(), 1);
}

TEST_F(Layers, ABaseIsNotTakenInTwoWays) {
  folder.write("top/pack.yaml", "extends: [{pack: ../base, without: [maps]}, ../base]");
  EXPECT_THAT(texts(load_pack(folder / "top", {})),
              ::testing::Contains(::testing::HasSubstr("extended twice")));
}

TEST_F(Layers, TheOutermostPackSaysWhatABaseDoesWithout) {
  folder.write("plain/pack.yaml", "extends: ../base");
  folder.write("bare/pack.yaml", "extends: {pack: ../base, without: maps}");
  for (const auto& [extends, has_map] : {std::pair("[{pack: ../base, without: maps}, ../plain]", false),
                                         {"[../plain, {pack: ../base, without: maps}]", false},
                                         {"{pack: ../plain, without: maps}", false},
                                         {"[../plain, ../bare]", false},
                                         {"[../bare, ../base]", true}}) {
    folder.write("top/pack.yaml", fmt::format("extends: {}", extends));
    const Pack pack = load_pack(folder / "top");
    EXPECT_EQ(pack.faults.error_count(), 0) << extends;
    EXPECT_EQ(!pack.world->at({0, 0, 7}).empty(), has_map) << extends;
  }
}

TEST_F(Layers, ABaseCanBeTakenWithoutAFolderOrAFile) {
  folder.write("Base/Prefabs/Story/a.yaml", "hermit: {}");
  folder.write("Base/Prefabs/storybooks.yaml", "fable: {}");
  folder.write("Base/systems/greeting.lua", "this is no Lua");
  folder.write("top/pack.yaml", "extends: {pack: ../base, without: [prefabs/story/, systems/Greeting.lua]}");
  const Pack pack = load_pack(folder / "top");
  EXPECT_EQ(pack.faults.error_count(), 0);
  EXPECT_FALSE(pack.prefabs().find("hermit"));
  EXPECT_TRUE(pack.prefabs().find("fable"));
  folder.write("top/pack.yaml", "extends: {pack: ../base, without: [systems, prefabs/stroy]}");
  EXPECT_THAT(texts(load_pack(folder / "top")), ::testing::Contains(HasSubstr("has no prefabs/stroy")));
}

TEST_F(Layers, ASlipInExtendsIsOneError) {
  folder.write("top/pack.yaml", "extends: {pack: ../base, without: [map]}");
  EXPECT_THAT(texts(load_pack(folder / "top")), ElementsAre(HasSubstr("Did you mean \"maps\"?")));
  folder.write("notes/todo.txt", "");
  folder.write("loose/prefabs/a.yaml", "stone: {}");
  folder.write("top/pack.yaml", "name: top\nextends: [../notes, ../loose]");
  EXPECT_THAT(texts(load_pack(folder / "top")),
              ElementsAre(AllOf(HasSubstr("pack.yaml:2: "), HasSubstr("notes, which is no pack"))));
}

TEST_F(Layers, APieceReplacesOnlyAPiece) {
  const std::string piece = "place: [{at: [0, 0], prefab: road}]";
  folder.write("Base/pieces/hut.yaml", piece);
  folder.write("Base/Prefabs/b.yaml", "hut 2: {extends: hut}\nshed: {piece: true}");
  for (const std::string name : {"hut", "hut 2", "shed", "Orb"})
    folder.write("top/pieces/" + name + ".yaml", piece);
  EXPECT_THAT(texts(load_pack(folder / "top")),
              ElementsAre(AllOf(HasSubstr("Orb.yaml:1: \"Orb\" is already defined at "),
                                HasSubstr("a.yaml:3, and is no piece"))));
}

TEST_F(Layers, AScriptRequiresFromItsOwnPackFirst) {
  const auto expects = [&](const std::string& pack, const std::string& word) {
    folder.write(fmt::format("{0}/systems/{0}.lua", pack),
                 fmt::format("local function get() return require('util') end assert(get() == '{}')", word));
  };
  for (const std::string pack : {"left", "right", "top"}) {
    folder.write(pack + "/pack.yaml", "name: " + pack);
    folder.write(pack + "/lib/util.lua", "return '" + pack + "'");
    expects(pack, pack);
  }
  folder.write("heir/pack.yaml", "extends: ../left");
  expects("heir", "left");
  folder.write("top/pack.yaml", "extends: [../heir, ../right]");
  EXPECT_THAT(texts(load_pack(folder / "top")), IsEmpty());
  folder.write("heir/pack.yaml", "extends: [../left, ../right]");
  EXPECT_THAT(texts(load_pack(folder / "top")), ElementsAre(HasSubstr("heir.lua:1: that could be ")));
}

TEST_F(Layers, ABaseCanBeTakenWithoutItsMapsAndCannotLeadBack) {
  folder.write("top/pack.yaml", "extends: {pack: ../base, without: [maps]}");
  folder.write("top/maps/a.yaml", "legend: {r: road}\nfloors: {7: [r]}");
  const Loaded top(folder / "top");
  EXPECT_EQ(top.stack(0, 0, 7), Lines{"road"});
  EXPECT_THAT(texts(top.pack), ElementsAre(HasSubstr("Pack.YAML:2: the temple of \"Old\" is at 1,1,7")));
  folder.write("Base/Pack.YAML", "extends: ../top");
  EXPECT_THAT(texts(load_pack(folder / "top")),
              ElementsAre(testing::ContainsRegex("it extends itself: .*top -> .*Base -> .*top")));
}

TEST_F(Layers, APackCanExtendATfsFolder) {
  const SmallPack files;
  folder.write("top/pack.yaml", fmt::format("extends: '{}'", files.path().string()));
  folder.write("top/prefabs/a.yaml", "item 100: {ground: 70}\nplayer: {level: 8}");
  const Loaded top(folder / "top");
  EXPECT_THAT(texts(top.pack), IsEmpty());
  EXPECT_EQ(top.stack(10, 10, 7), Lines{"item 100"});
  EXPECT_EQ(top.fields(top.type(grass), "ground"), "{slowness: 70}");
  EXPECT_EQ(top.fields(top.type(grass), "layer"), "{order: 0}");
  EXPECT_EQ(top.fields(top.prefab("player"), "health"), "{now: 150, max: 150}");
  EXPECT_TRUE(load_pack(folder / "top", {}, {.without = {"maps"}}).world->at({10, 10, 7}).empty());
  folder.write("top/pack.yaml", fmt::format("extends: {{pack: '{}', without: maps}}", files.path().string()));
  const Loaded bare(folder / "top");
  EXPECT_THAT(texts(bare.pack), IsEmpty());
  EXPECT_THAT(bare.stack(10, 10, 7), IsEmpty());
}

TEST_F(Layers, APieceIsAPrefabThatAMapCanPlace) {
  folder.write("top/Pieces/town/Hut.yaml", R"(origin: [-1, 0]
legend: {r: road, O: [road, {prefab: orb, label: orb}]}
floors: {0: [rO], -1: [r]}
place: [{at: [1, 1], prefab: orb, aim: {at: orb, shot: {prefab: orb, aim: self, contains: [{aim: orb}]}}}])");
  folder.write("top/maps/b.yaml",
               "place: [{at: [1, 0, 7], prefab: hut, label: first}, {at: [9, 9, 7], prefab: hut}]");
  folder.write("top/maps/a.yaml", "place: [{at: [0, 1, 7], prefab: orb, aim: first}]");
  const Loaded top(folder / "top");
  ASSERT_THAT(texts(top.pack), IsEmpty());
  EXPECT_EQ(top.stack(1, 0, 7), (Lines{"road*", "Hut*", "orb*"}));
  EXPECT_EQ(top.stack(0, 0, 6), Lines{"road*"});
  EXPECT_EQ(top.at(0, 1, 7)[1].get_or<Aim>().at, top.at(1, 0, 7).find<Piece>().handle());
  EXPECT_EQ(top.at(2, 1, 7)[1].get_or<Aim>().at, top.at(1, 0, 7)[2].handle());
  const Aim aim = top.at(10, 10, 7)[0].get_or<Aim>();
  EXPECT_EQ(aim.at, top.at(9, 9, 7)[2].handle());
  EXPECT_EQ(aim.shot.value().children.at(0).overrides.get<Aim>()->at, aim.at);
  EXPECT_TRUE(aim.shot.value().overrides.get<Aim>()->at.is_label());
}

TEST_F(Layers, EachWrongLabelOrPartIsReportedOnce) {
  std::string doubling = "p0: {}\n";
  for (int link = 1; link < 17; ++link)
    doubling += fmt::format("p{0}: {{parts: [p{1}, p{1}]}}\n", link, link - 1);
  folder.write("top/prefabs/big.yaml", doubling);
  folder.write("top/prefabs/a.yaml", R"(gun: {aim: mark, parts: [{prefab: orb, label: mark, at: [-1, 0]}]}
typo: {extends: gun, aim: marc}
heir: {extends: typo}
stump: {extends: gun, parts: []}
twins: {contains: [{label: one},
                   {label: One}]}
boxed: {contains: [gun]}
far: {parts: [{prefab: orb, at: [0, 0, 16]}]}
yard: {parts: [shed]}
)");
  folder.write("top/pieces/shed.yaml", "place: [{at: [0, 0], prefab: yard}]");
  folder.write("top/pieces/lawn.yaml", "floors: {0: [ggg]}\nlegend: {g: gras}");
  folder.write("top/maps/a.yaml", R"(legend: {o: {prefab: orb, label: north gate}}
floors: {7: [ooo]}
place:
  - {at: [1, 1, 7], prefab: orb, aim: nort gate}
  - {at: [0, 1, 7], prefab: gun}
  - {at: [2, 1, 7], prefab: gun, aim: mark}
)");
  EXPECT_THAT(
      texts(load_pack(folder / "top")),
      UnorderedElementsAre(
          HasSubstr("a.yaml:2: \"typo\": nothing here has the label \"marc\". Did you mean \"mark\"?"),
          HasSubstr("a.yaml:4: \"stump\": it inherits a use of the label \"mark\""),
          HasSubstr("a.yaml:6: \"twins\": the label \"One\" is on more than one thing."),
          HasSubstr("a.yaml:7: \"boxed\": contains is \"gun\", which is a thing with parts."),
          HasSubstr("a.yaml:8: \"far\": parts.at is \"16\", which is not from -15 to 15."),
          HasSubstr("it is built on itself: yard -> shed -> yard."),
          HasSubstr("\"p16\": it contains over 100000 things"),
          AllOf(HasSubstr("lawn.yaml:2: "), HasSubstr("Did you mean \"grass\"?")),
          HasSubstr("a.yaml:1: the label \"north gate\" is on more than one thing."),
          HasSubstr("a.yaml:4: nothing here has the label \"nort gate\". Did you mean \"north gate\"?"),
          HasSubstr("a.yaml:5: the thing at 0,1,7 cannot be made. That is off the map."),
          HasSubstr("a.yaml:6: nothing here has the label \"mark\".")));
}

}  // namespace
}  // namespace tessera::test::tfs

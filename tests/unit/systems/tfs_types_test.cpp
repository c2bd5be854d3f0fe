// The prefabs of a TFS pack: items, monsters, NPCs and the player.
#include <bit>

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"
#include "tests/support/program.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Ids = std::vector<int>;

Lines attribute_names(const View& thing) {
  Lines names;
  thing.for_each_attribute([&](const Attribute& attribute) { names.push_back(attribute.type()->name); });
  std::ranges::sort(names);
  return names;
}

Ids ids_with(const Loaded& loaded, std::string_view attribute) {
  Ids ids;
  for (PrefabId id; loaded.pack.prefabs().contains(id); ++id.index) {
    const View type({}, id, loaded.pack.prefabs());
    if (loaded.fields(type, attribute) != "none") ids.push_back(type.get_or<Item>().id);
  }
  return ids;
}

// The id of the item that a field of a system's private attribute names.
int item_in(const Loaded& loaded, int id, std::string_view attribute, std::string_view field) {
  const Attribute* found = loaded.type(id).find(*find_type(Role::attribute, attribute));
  if (found == nullptr) return 0;
  return loaded.prefab(found->write(&loaded.pack.prefabs()).find(field)->text).get_or<Item>().id;
}

TEST(TfsTypes, ItemsOtbGivesFlagsLayersAndClientIds) {
  const SmallPack files;
  files.write_types({otb_type(200, 0, 0b1111 | 1 << 20 | 1 << 24,
                              u8(0x77) + text("?") + u8(0x2A) + text(u16(3) + u16(206)))});
  const Loaded loaded(files.path());
  EXPECT_EQ(attribute_names(loaded.type(200)),
            (Lines{"animated", "blocks_missiles", "blocks_paths", "blocks_walking", "has_height", "item",
                   "light", "signboard"}));
  EXPECT_EQ(attribute_names(loaded.type(coin)), (Lines{"item", "movable", "portable", "stackable"}));
  EXPECT_EQ(loaded.type(200).get_or<Light>().colour, 206);
  EXPECT_EQ(loaded.type(grass).get_or<Ground>().slowness, 140);
  EXPECT_EQ(loaded.type(grass).get_or<Item>().shown_as(), 1100);
  EXPECT_EQ(loaded.type(retired).get_or<Item>().shown_as(), 0);
  EXPECT_EQ(loaded.type(arch).get_or<Layer>().order, layers::top.order);
  EXPECT_EQ(ids_with(loaded, "vessel"), Ids{vial});
  EXPECT_EQ(ids_with(loaded, "splash"), Ids{pool});
  EXPECT_EQ(ids_with(loaded, "container"), (Ids{bag, locker}));
}

TEST(TfsTypes, AnOldItemsOtbHasNamesWeightsAndStairs) {
  const auto ounces = std::bit_cast<std::uint64_t>(0.29);
  const SmallPack files;
  files.write_types({otb_type(200, 2, 0,
                              u8(0x12) + text("urn") + u8(0x16) + text(u16(6)) + u8(0x17) +
                                  text(u32(ounces & 0xFFFFFFFF) + u32(ounces >> 32))),
                     otb_type(201, 0, 1 << 9 | 1 << 12), otb_type(202, 7)});
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.type(200).get_or<Name>().article, "an");
  EXPECT_EQ(loaded.type(200).get_or<Weight>().hundredths, 29);
  EXPECT_EQ(loaded.type(200).get_or<Container>().capacity, 6);
  EXPECT_EQ(loaded.type(201).get_or<FloorChange>().ways, (std::vector{FloorWay::north, FloorWay::west}));
  EXPECT_TRUE(loaded.type(202).has<Teleport>());
}

TEST(TfsTypes, ItemsXmlIsReadInAllItsDialects) {
  const SmallPack files;
  files.write_items_xml(
      "<item id='100-101;103' name='pi\xF1"
      "ata' name='x'><attribute key='walkStack' value='0'/></item>\n"
      "<item fromid='101' toid='102' name='gravel'><attribute key='FLOORCHANGE' value='southEx'/></item>\n"
      "<item id='108' article='a' name='bag' plural='bagses'><attribute key='containerSize' value='20'/>"
      "<attribute key='weight' value='8oo'/><attribute key='moveable' value='false'/></item>\n"
      "<item fromid='104;106' toid='104;107' name='thing'/> -- loose text\n"
      "<item id='20001' name='water'/><item fromid='500' toid='509' name='ghost'/><item fromid='9' "
      "toid='8'/>\n"
      "<item id='110' override='yes' name='board'/>");
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.type(101).get_or<Name>().text, "piñata");
  EXPECT_EQ(ids_with(loaded, "no_sharing"), (Ids{100, 101, 103}));
  EXPECT_EQ(ids_with(loaded, "floor_change"), Ids{102});
  EXPECT_EQ(loaded.type(102).get_or<FloorChange>().ways, std::vector{FloorWay::far_south});
  EXPECT_EQ(loaded.type(bag).get_or<Container>().capacity, 20);
  EXPECT_EQ(loaded.type(bag).get_or<Name>().plural, "bagses");
  EXPECT_FALSE(loaded.type(bag).has<Movable>());
  EXPECT_FALSE(loaded.type(105).has<Name>());
  EXPECT_EQ(loaded.type(107).get_or<Name>().text, "thing");
  EXPECT_EQ(loaded.type(sign).get_or<Name>().text, "board");
  EXPECT_THAT(loaded.warnings(),
              ElementsAre(HasSubstr("items.xml:3: item 101 is already described at line 2"),
                          HasSubstr("items.xml:4: value=\"8oo\" is no whole number"),
                          HasSubstr("items.xml:6: item 500 and 9 more are not in items.otb"),
                          HasSubstr("items.xml:6: \"9\" to \"8\" names no item")));
}

TEST(TfsTypes, LaddersAndGratesAreToldByName) {
  const SmallPack files;
  files.write_items_xml(
      R"(<item id="102" name="Ladder"/><item id="100" name="ladder"/><item id="105" name="grate"/>
    <item id="104" name="ladder"><attribute key="floorchange" value="down"/></item><item id="65277" name="sewer grate"/>)");
  const Loaded loaded(files.path());
  EXPECT_EQ(ids_with(loaded, "ladder"), Ids{102});
  EXPECT_EQ(ids_with(loaded, "grate"), Ids{marks});
}

TEST(TfsTypes, LeversAndFloorSwitchesComeInPairs) {
  if (find_type(Role::attribute, "lever") == nullptr) GTEST_SKIP() << "this build has no mechanisms";
  const SmallPack files;
  files.write_types({otb_type(200, 0), otb_type(201, 0), otb_type(203, 0)});
  files.write_items_xml(R"(<item id="200-201;203" name="lever"/><item id="100-101" name="tile"/>)");
  files.write("movements/movements.xml", R"(<movements><movevent event="StepIn" itemid="101" script="a.lua"/>
    <movevent type="StepOut" itemid="100" event="script" value="a.lua"/></movements>)");
  const Loaded loaded(files.path());
  EXPECT_EQ(ids_with(loaded, "lever"), (Ids{200, 201}));
  EXPECT_EQ(item_in(loaded, 200, "lever", "flipped"), 201);
  EXPECT_EQ(item_in(loaded, 201, "lever", "flipped"), 200);
  for (const int id : {100, 101}) {
    EXPECT_EQ(item_in(loaded, id, "pressure_switch", "pressed"), 100);
    EXPECT_EQ(item_in(loaded, id, "pressure_switch", "released"), 101);
  }
}

TEST(TfsTypes, MonstersAndNpcsBecomePrefabs) {
  const SmallPack files;
  files.write("monster/monsters.xml", R"(<monsters><monster name="Gray Horse" file="beasts\horse.xml"/>
    <monster name="Dodo" file="dodo.xml"/></monsters>)");
  files.write("monster/Beasts/Horse.xml",
              "\xEF\xBB\xBF<monster name='Horse' nameDescription='a fine horse' speed='124'>"
              "<health now='90' max='75'/><look type='434' head='3'/></monster>");
  files.write("monster/stray.xml", "");
  files.write("npc/npcs.xml", "<npcs><npc name='Sack' file='Old Bag.XML'/></npcs>");
  files.write("npc/Old Bag.XML", "<npc name='Bag'><look typeex='108'/></npc>");
  const Loaded loaded(files.path());
  const View horse = loaded.prefab("monster gray horse");
  EXPECT_EQ(attribute_names(horse),
            (Lines{"creature", "description", "health", "layer", "name", "outfit", "speed"}));
  EXPECT_EQ(horse.get_or<Name>().text, "Horse");
  EXPECT_EQ(horse.get_or<Description>().text, "a fine horse");
  EXPECT_EQ(horse.get_or<Health>().now, 75);
  EXPECT_EQ(horse.get_or<Speed>().base, 124);
  EXPECT_EQ(horse.get_or<Outfit>().look, 434);
  EXPECT_EQ(loaded.prefab("npc Sack").get_or<Name>().text, "Bag");
  EXPECT_EQ(loaded.prefab("npc Old Bag").get_or<Creature>().kind, CreatureKind::npc);
  EXPECT_EQ(loaded.prefab("npc Old Bag").get_or<Outfit>().item, loaded.type(bag).prefab());
  EXPECT_THAT(loaded.warnings(),
              ElementsAre(HasSubstr("is spelled \"Beasts/Horse.xml\""), HasSubstr("Horse.xml:1: health 90"),
                          HasSubstr("monsters.xml:2: there is no file \"dodo.xml\""),
                          HasSubstr("does not list \"stray.xml\"")));
}

TEST(TfsTypes, FoldersAndFilesAreFoundInAnyLetterCase) {
  const SmallPack files;
  std::filesystem::rename(files / "items/items.otb", files / "items/Items.OTB");
  std::filesystem::rename(files / "world/small.otbm", files / "world/SMALL.OTBM");
  std::filesystem::rename(files / "world", files / "World");
  files.write("NPC/Ann.xml", "<npc/>");
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.stack(10, 10, 7), Lines{"item 100"});
  EXPECT_TRUE(loaded.prefab("npc Ann").has<Creature>());
  EXPECT_EQ(loaded.warnings().size(), 3U);
  EXPECT_THAT(loaded.warnings(), Each(HasSubstr("is spelled otherwise")));
}

TEST(TfsTypes, ThePlayerIsTheStockOneOrThePacksOwn) {
  const SmallPack files;
  EXPECT_EQ(Loaded(files.path()).prefab("player").get_or<Health>().max, 150);
  files.write("pack.yaml", "name: Ours\n");
  files.write("prefabs/own.yaml", "player:\n  health: {now: 7, max: 7}\nlucky coin:\n  extends: item 105\n");
  const Loaded loaded(files.path());
  EXPECT_THAT(loaded.pack.faults.all(), IsEmpty());
  EXPECT_EQ(loaded.prefab("player").get_or<Health>().max, 7);
  EXPECT_TRUE(loaded.prefab("lucky coin").has<Stackable>());
}

TEST(TfsTypes, TheTestCharacterIsAKnightWithGold) {
  const SmallPack files;
  files.write_types({otb_type(1988, 2), otb_type(2148, 0, 1 << 7), otb_type(2461, 0), otb_type(2467, 0),
                     otb_type(2649, 0)});
  const Loaded loaded(files.path(), "tfs.test_character=true");
  const View player = loaded.prefab("player");
  EXPECT_EQ(player.get_or<Level>().number, 100);
  EXPECT_EQ(player.get_or<Health>().now, 1'000'000);
  EXPECT_EQ(player.get_or<Vocation>().name, "knight");
  const auto& worn = loaded.pack.prefabs()[player.prefab()].children;
  ASSERT_EQ(worn.size(), 4U);
  EXPECT_EQ(worn[1].slot, 3);
  ASSERT_EQ(worn[1].children.size(), 20U);
  EXPECT_EQ(loaded.pack.world->view(worn[1].children[19]).get_or<Count>().number, 100);
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("without item 2643")));
}

TEST(TfsTypes, RealPacksGetTheStockRules) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  const Loaded modern(*corpus / "tfs-1.4.2");
  const Loaded old(*corpus / "yurots-7.6");
  EXPECT_EQ(ids_with(modern, "ladder"), (Ids{1386, 3678, 5543, 8599, 10035, 22845, 22846, 23736}));
  EXPECT_EQ(ids_with(modern, "grate"), (Ids{430, 8580, 23669}));
  EXPECT_EQ(ids_with(old, "ladder"), (Ids{1386, 3678}));
  for (const Loaded* loaded : {&modern, &old}) {
    EXPECT_EQ(loaded->type(1385).get_or<FloorChange>().ways, std::vector{FloorWay::north});
    EXPECT_EQ(loaded->type(1988).get_or<Container>().capacity, 20);
    EXPECT_EQ(loaded->type(2148).get_or<Weight>().hundredths, 10);
    EXPECT_EQ(loaded->prefab("monster rat").get_or<Speed>().base, 134);
  }
  if (find_type(Role::attribute, "lever") == nullptr) return;
  EXPECT_EQ(item_in(old, 1945, "lever", "flipped"), 1946);
  EXPECT_EQ(ids_with(modern, "pressure_switch"),
            (Ids{416, 417, 425, 426, 446, 447, 3216, 3217, 11062, 11063}));
  EXPECT_EQ(item_in(modern, 426, "pressure_switch", "pressed"), 425);
}

}  // namespace
}  // namespace tessera::test::tfs

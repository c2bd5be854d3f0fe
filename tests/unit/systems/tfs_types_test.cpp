// The prefabs of a TFS pack: items, monsters, NPCs and the player.
#include <bit>

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/fluids.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/items/trash.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/writing.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/naming.hpp"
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
  EXPECT_EQ(attribute_names(horse), (Lines{"bounty", "brain", "creature", "description", "health", "layer",
                                           "mention", "name", "outfit", "speed", "transient"}));
  EXPECT_EQ(name_of(horse), "a fine horse");
  EXPECT_EQ(horse.get_or<Name>().text, "Horse");
  EXPECT_EQ(horse.get_or<Description>().text, "a fine horse");
  EXPECT_EQ(horse.get_or<Health>().now, 75);
  EXPECT_EQ(horse.get_or<Speed>().base, 124);
  EXPECT_EQ(horse.get_or<Outfit>().look, 434);
  EXPECT_EQ(loaded.prefab("npc Sack").get_or<Name>().text, "Bag");
  EXPECT_EQ(loaded.prefab("npc Old Bag").get_or<Creature>().kind, CreatureKind::npc);
  EXPECT_EQ(loaded.prefab("npc Old Bag").get_or<Outfit>().item, loaded.type(bag).prefab());
  EXPECT_THAT(loaded.warnings(),
              ElementsAre(HasSubstr("is spelled \"Beasts/Horse.xml\""),
                          HasSubstr("monsters.xml:2: there is no file \"dodo.xml\""),
                          HasSubstr("Horse.xml:1: health 90"), HasSubstr("does not list \"stray.xml\"")));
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
  EXPECT_EQ(player.get_or<Skills>().fist.level, 10);
  EXPECT_EQ(player.get_or<Skills>().magic.level, 0);
  EXPECT_EQ(player.get_or<Soul>().points, 0);
  const auto& worn = loaded.pack.prefabs()[player.prefab()].children;
  ASSERT_EQ(worn.size(), 4U);
  EXPECT_EQ(worn[1].slot, 3);
  ASSERT_EQ(worn[1].children.size(), 20U);
  EXPECT_EQ(loaded.pack.world->view(worn[1].children[19]).get_or<Count>().number, 100);
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("without item 2643")));
}

// An entry of items.xml.
std::string entry(int id, std::string_view name,
                  std::initializer_list<std::pair<std::string_view, std::string_view>> keys = {}) {
  std::string xml = fmt::format(R"(<item id="{}" name="{}">)", id, name);
  for (const auto& [key, value] : keys) xml += fmt::format(R"(<attribute key="{}" value="{}"/>)", key, value);
  return xml + "</item>\n";
}

constexpr std::uint32_t blocking = 1;
constexpr std::uint32_t carried = 3 << 5;
constexpr std::uint32_t tool = carried | 1 << 4;

TEST(TfsTypes, ItemsXmlSaysHowAnItemIsWornWrittenAndAged) {
  const SmallPack files;
  Nodes types;
  for (int id = 200; id <= 206; ++id) types.push_back(otb_type(id, 0, carried));
  types.push_back(otb_type(207, 0, 1 << 17));
  files.write_types(types);
  files.write_items_xml(
      entry(200, "ring", {{"slotType", "ring"}, {"transformEquipTo", "201"}, {"stopduration", "1"}}) +
      entry(201, "ring", {{"transformDeEquipTo", "200"}, {"decayTo", "0"}, {"duration", "90"}}) +
      entry(202, "pike", {{"slotType", "two-handed"}, {"weaponType", "club"}, {"duration", "5"}}) +
      entry(203, "buckler", {{"weaponType", "shield"}, {"rotateTo", "999"}}) +
      entry(204, "deed", {{"writeable", "1"}, {"maxTextLen", "99999"}, {"writeOnceItemId", "205"}}) +
      entry(206, "vat", {{"type", "trashholder"}, {"effect", "poff"}, {"fluidSource", "fruitjuice"}}));
  const Loaded loaded(files.path());
  EXPECT_EQ(item_in(loaded, 200, "when_worn", "becomes"), 201);
  EXPECT_EQ(item_in(loaded, 201, "when_removed", "becomes"), 200);
  EXPECT_EQ(ids_with(loaded, "keeps_time"), Ids{200});
  EXPECT_EQ(ids_with(loaded, "decays"), Ids{201});
  EXPECT_EQ(loaded.type(201).get_or<Decays>().after, 90s);
  EXPECT_EQ(loaded.type(201).get_or<Wearable>().as, Gear::ring);
  EXPECT_EQ(loaded.type(202).get_or<Wearable>().as, Gear::two_handed);
  EXPECT_EQ(loaded.type(203).get_or<Wearable>().as, Gear::shield);
  EXPECT_EQ(loaded.type(204).get_or<Writable>().length_max, 4000);
  EXPECT_EQ(item_in(loaded, 204, "writable", "written"), 205);
  EXPECT_EQ(loaded.type(206).get_or<Trash>().effect, 3);
  EXPECT_EQ(loaded.type(206).get_or<FluidSource>().fluid, Fluid::fruit_juice);
  EXPECT_EQ(loaded.type(207).get_or<Hook>().face, WallFace::east);
  EXPECT_THAT(ids_with(loaded, "rotatable"), IsEmpty());
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("item 999 is not in items.otb")));
}

TEST(TfsTypes, DoorsAreRunsOfIdsAndTheirScriptsTellTheGuardedOnes) {
  const SmallPack files;
  Nodes types;
  std::string xml;
  for (int id = 200; id <= 206; ++id) {
    const bool is_open = id != 200 && id % 2 == 0;
    types.push_back(otb_type(id, 0, is_open ? 0 : blocking));
    xml += entry(id, "hatch", {{"type", "door"}, {"levelDoor", id == 203 ? "1000" : "0"}});
  }
  files.write_types(types);
  files.write_items_xml(xml);
  const auto load_with = [&](std::string_view hook) {
    files.write("movements/movements.xml",
                fmt::format(R"(<movements><movevent itemid="206" {}/></movements>)", hook));
    return Loaded(files.path());
  };

  const Loaded modern = load_with(R"(event="StepIn" script="quest_door.lua")");
  EXPECT_EQ(modern.type(200).get_or<Door>().state, DoorState::locked);
  EXPECT_EQ(item_in(modern, 200, "door", "open"), 202);
  EXPECT_EQ(item_in(modern, 202, "door", "closed"), 201);
  EXPECT_EQ(item_in(modern, 202, "door", "locked"), 200);
  EXPECT_EQ(ids_with(modern, "level_door"), (Ids{203, 204}));
  EXPECT_EQ(ids_with(modern, "quest_door"), (Ids{205, 206}));
  EXPECT_THAT(ids_with(modern, "opens_unnumbered"), IsEmpty());

  const Loaded old = load_with(R"(type="StepOut" event="script" value="closingdoor.lua")");
  EXPECT_EQ(ids_with(old, "quest_door"), (Ids{205, 206}));
  EXPECT_EQ(ids_with(old, "opens_unnumbered"), Ids{200});
}

TEST(TfsTypes, ToolsAreToldByTheirNamesOrTheirScripts) {
  const SmallPack files;
  files.write_types(
      {otb_type(200, 0, tool), otb_type(201, 0, tool), otb_type(202, 0, tool), otb_type(203, 0)});
  files.write_items_xml(entry(200, "silk rope") + entry(201, "lock pick") + entry(202, "spade") +
                        entry(203, "rope"));
  files.write("actions/actions.xml",
              R"(<actions><action itemid="202" script="tools/shovel.lua" allowfaruse="1"/></actions>)");
  const Loaded loaded(files.path());
  EXPECT_EQ(ids_with(loaded, "rope"), Ids{200});
  EXPECT_EQ(ids_with(loaded, "digs"), Ids{202});
  EXPECT_TRUE(loaded.type(202).get_or<Tool>().is_far);
}

TEST(TfsTypes, AMapsNumbersMakeQuestChestsAndHiddenHoles) {
  const auto action = [](int id) { return u8(4) + u16(id); };
  const auto unique = [](int id) { return u8(5) + u16(id); };
  const SmallPack files;
  files.write_types({otb_type(200, 2), otb_type(201, 0, tool), otb_type(202, 1), otb_type(205, 1)});
  files.write_items_xml(entry(200, "chest") + entry(201, "key", {{"type", "key"}}) + entry(202, "mud") +
                        entry(205, "hole", {{"floorchange", "down"}, {"decayTo", "202"}, {"duration", "9"}}));
  files.write_map({tile(1, 1, 7, {item(200, action(2000) + unique(7000), {item(coin)})}),
                   tile(2, 1, 7, {item(200, action(55) + unique(201))}),
                   tile(3, 1, 7, {item(200, unique(7001), {item(coin)})}),
                   tile(4, 1, 7, {item(200, unique(7002))}), tile(5, 1, 7, {item(202, action(105))}),
                   tile(6, 1, 7, {item(202)})});
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.at(1, 1, 7)[0].get_or<QuestChest>().quest, 7000);
  const View chest = loaded.at(2, 1, 7).find<QuestChest>();
  ASSERT_EQ(chest.children().size(), 1U);
  EXPECT_EQ((*loaded.pack.world)[chest.children()[0]].get_or<Action>().id, 55);
  EXPECT_FALSE(loaded.at(3, 1, 7).has<QuestChest>() || loaded.at(4, 1, 7).has<QuestChest>());
  EXPECT_EQ(loaded.at(5, 1, 7)[0].get_or<Diggable>().with, DiggingTool::pick);
  EXPECT_FALSE(loaded.at(6, 1, 7).has<Diggable>());
}

TEST(TfsTypes, EveryRealPackGetsItsDoorsCoinsAndTools) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  for (const std::string name : {"tfs-1.4.2", "tfs-0.4-8.60", "tfs-7.4", "yurots-7.6"}) {
    SCOPED_TRACE(name);
    const Loaded loaded(*corpus / name);
    EXPECT_EQ(ids_with(loaded, "coin"), (Ids{2148, 2152, 2160}));
    EXPECT_EQ(loaded.pack.world->root().get_or<Currency>().coins.at(0).value, 10'000);
    EXPECT_EQ(item_in(loaded, 1211, "door", "locked"), 1209);
    EXPECT_EQ(item_in(loaded, 1219, "door", "open"), 1220);
    EXPECT_EQ(loaded.type(1209).has<OpensUnnumbered>(), name != "tfs-1.4.2");
    EXPECT_EQ(loaded.type(1224).has<QuestDoor>() && loaded.type(1228).has<LevelDoor>(), name != "yurots-7.6");
    EXPECT_TRUE(loaded.type(2086).has<Key>() && loaded.type(2120).has<Rope>() &&
                loaded.type(384).has<RopeSpot>());
    EXPECT_EQ(loaded.type(2553).get_or<Digs>().as, DiggingTool::pick);
    EXPECT_EQ(item_in(loaded, 468, "diggable", "into"), 469);
    EXPECT_EQ(item_in(loaded, 469, "decays", "into"), 468);
    EXPECT_EQ(item_in(loaded, 1650, "rotatable", "into"), 1651);
    EXPECT_EQ(item_in(loaded, 2050, "lever", "flipped"), 2051);
    EXPECT_EQ(loaded.type(2377).get_or<Wearable>().as, Gear::two_handed);
    EXPECT_EQ(loaded.type(2509).get_or<Wearable>().as, Gear::shield);
    EXPECT_EQ(loaded.type(2463).get_or<Wearable>().as, Gear::body);
    EXPECT_TRUE(loaded.type(2597).has<Writable>());
    EXPECT_EQ(loaded.prefab("splash").get_or<Item>().id, 2016);
    EXPECT_EQ(loaded.prefab("depot chest").get_or<Item>().id, 2594);
  }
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

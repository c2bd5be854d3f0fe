// The map of a TFS pack: tiles, items, zones and places.
#include "systems/items/item.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Bytes count(int number) { return u8(15) + u8(number); }
Bytes flags(std::uint32_t bits) { return u8(3) + u32(bits); }

TEST(TfsMap, ItemsLieInStackOrderWhateverTheirOrderInTheFile) {
  const SmallPack files;
  files.write_map({tile(300, 254, 7, {item(coin), item(arch), item(marks), item(wall), item(border)},
                        u8(9) + u16(grass))});
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.stack(300, 254, 7),
            (Lines{"item 100", "item 102", "item 103", "item 104", "item 65277", "item 105"}));
  EXPECT_THAT(loaded.pack.faults.all(), IsEmpty());
}

TEST(TfsMap, TheHeaderDecidesHowCountsAreStored) {
  for (const int version : {0, 1, 2, 3}) {
    const auto amount = [version](int number) { return version == 0 ? u8(number) : count(number); };
    const SmallPack files;
    files.write_map({tile(1, 1, 7,
                          {item(pool, amount(2)), item(coin, amount(0)), item(vial, amount(15)),
                           item(coin, amount(37))})},
                    version);
    const Loaded loaded(files.path());
    ASSERT_EQ(loaded.stack(1, 1, 7), (Lines{"item 107*", "item 105*", "item 106*", "item 105"})) << version;
    EXPECT_EQ(loaded.at(1, 1, 7)[0].get_or<Liquid>().fluid, Fluid::blood);
    EXPECT_EQ(loaded.at(1, 1, 7)[1].get_or<Count>().number, 37);
    EXPECT_EQ(loaded.at(1, 1, 7)[2].get_or<Liquid>().fluid, Fluid::wine);
    EXPECT_THAT(loaded.warnings(),
                ElementsAre("world/small.otbm: at 1,1,7: a pile of 0 of item 105 counts as 1."));
  }
}

TEST(TfsMap, AnInlineItemOfVersion0HasItsCountToo) {
  const SmallPack files;
  files.write_map({tile(1, 1, 7, {}, u8(9) + u16(coin) + u8(9) + flags(1))}, 0);
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.at(1, 1, 7)[1].get_or<Count>().number, 9);
  EXPECT_TRUE(loaded.at(1, 1, 7).has<ProtectionZone>());
}

TEST(TfsMap, AnItemKeepsItsAttributesAndContents) {
  const SmallPack files;
  files.write_map({
      tile(1, 1, 7,
           {item(sign, u8(4) + u16(1000) + u8(5) + u16(2000) + u8(6) + text("a\xE7\xE3o") + u8(19) +
                           text("Zoë") + u8(7) + text("New.") + u8(16) + u32(5))}),
      tile(2, 1, 7, {item(portal, u8(8) + position(10, 10, 7))}),
      house_tile(3, 1, 7, 1, {item(wall, u8(14) + u8(4)), item(locker, u8(10) + u16(2))}),
      tile(4, 1, 7,
           {item(rune, u8(12) + u8(7)), item(rune, u8(22) + u16(300)), item(coin, u8(22) + u16(5)),
            item(coin, count(200))}),
      tile(5, 1, 7, {item(bag, {}, {item(coin, count(2)), item(bag, {}, {item(rune)}), item(vial)})}),
  });
  const Loaded loaded(files.path());
  const World& world = *loaded.pack.world;
  const View written = world.find(Unique{2000});
  EXPECT_EQ(written.get_or<Action>().id, 1000);
  EXPECT_EQ(written.get_or<Inscription>().text, "ação");
  EXPECT_EQ(written.get_or<Inscription>().writer, "Zoë");
  EXPECT_EQ(written.get_or<Description>().text, "New.");
  EXPECT_EQ(loaded.at(2, 1, 7)[0].get_or<Teleport>().destination, (Position{10, 10, 7}));
  EXPECT_EQ(loaded.at(3, 1, 7).find<HouseDoor>().get_or<HouseDoor>().id, 4);
  EXPECT_EQ(loaded.at(3, 1, 7).find<DepotLocker>().get_or<DepotLocker>().town, 2);
  EXPECT_EQ(loaded.at(4, 1, 7)[0].get_or<Count>().number, 100);
  EXPECT_EQ(loaded.at(4, 1, 7)[1].get_or<Count>().number, 5);
  EXPECT_EQ(loaded.at(4, 1, 7)[2].get_or<Charges>().number, 300);
  EXPECT_EQ(loaded.at(4, 1, 7)[3].get_or<Charges>().number, 7);
  const auto contents = loaded.at(5, 1, 7)[0].children();
  ASSERT_EQ(contents.size(), 3U);
  EXPECT_EQ(world[contents[0]].get_or<Count>().number, 2);
  EXPECT_EQ(world[contents[1]].children().size(), 1U);
  EXPECT_EQ(world[contents[2]].get_or<Item>().id, vial);
}

TEST(TfsMap, ReadsTheAttributeMapsOfTfs04) {
  const SmallPack files;
  const Bytes named = u8(128) + u16(5) + text("aid") + u8(2) + u32(70000) + text("shiny") + u8(4) + u8(1) +
                      text("ratio") + u8(3) + u32(0) + text("text") + u8(1) + u32(2) + "Hi" + text("uid") +
                      u8(2) + u32(9);
  files.write_map({tile(1, 1, 7, {item(sign, named)})}, 3);
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.at(1, 1, 7)[0].get_or<Action>().id, 70000);
  EXPECT_EQ(loaded.at(1, 1, 7)[0].get_or<Inscription>().text, "Hi");
  EXPECT_EQ(loaded.at(1, 1, 7)[0].get_or<Unique>().id, 9);
}

TEST(TfsMap, WhatEqualsTheTypeIsNoOverride) {
  const SmallPack files;
  files.write_map({tile(1, 1, 7,
                        {item(coin, count(1)), item(vial, count(0)), item(rune, u8(22) + u16(3)),
                         item(portal, u8(8) + position(0, 0, 0)),
                         item(sign, u8(4) + u16(0) + u8(6) + text("") + u8(7) + text("It is old."))})});
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.stack(1, 1, 7), (Lines{"item 110", "item 109", "item 111", "item 106", "item 105"}));
  EXPECT_EQ(loaded.at(1, 1, 7)[1].get_or(Teleport{Position{}}).destination, std::nullopt);
}

TEST(TfsMap, OdditiesAreWarningsWithTheirPosition) {
  const SmallPack files;
  const Bytes unique = u8(5) + u16(7);
  files.write_map({tile(1, 1, 7, {item(grass), item(coin), item(stone_floor)}),
                   tile(2, 1, 7, {item(grass), item(coin)}, flags(8)),
                   tile(2, 1, 7, {item(stone_floor), item(rune)}, flags(1)),
                   tile(3, 1, 7, {item(999), item(sign, unique), item(sign, unique), item(retired)}),
                   tile(4, 1, 16, {item(grass)})});
  const Loaded loaded(files.path());
  EXPECT_EQ(loaded.stack(1, 1, 7), (Lines{"item 101", "item 105"}));
  EXPECT_EQ(loaded.stack(2, 1, 7), (Lines{"item 101", "zone protection no-logout", "item 111", "item 105"}));
  EXPECT_EQ(loaded.stack(3, 1, 7), (Lines{"item 113", "item 110", "item 110*"}));
  EXPECT_THAT(loaded.errors(), IsEmpty());
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("at 1,1,7: ground 101 replaces ground 100"),
                                             HasSubstr("at 2,1,7: the tile is stored again"),
                                             HasSubstr("at 3,1,7: item 999 is not in items.otb"),
                                             HasSubstr("at 3,1,7: unique id 7 is already used"),
                                             HasSubstr("at 3,1,7: item 113 is deprecated"),
                                             HasSubstr("at 4,1,16: the tile is left out")));
}

TEST(TfsMap, AFloodOfOneWarningIsCutShort) {
  const SmallPack files;
  files.write_map({tile(1, 1, 7, Nodes(80, item(999)))});
  const Lines warnings = Loaded(files.path()).warnings();
  ASSERT_EQ(warnings.size(), 51U);
  EXPECT_THAT(warnings.back(), HasSubstr("30 more like the one at 1,1,7: item 999"));
}

TEST(TfsMap, ZonesShareAPrefabAndAHouseIsProtected) {
  const SmallPack files;
  files.write_map({tile(1, 1, 7, {}, flags(4)), tile(2, 1, 7, {}, flags(4 | 2)),
                   tile(3, 1, 7, {}, flags(16 | 8)), tile(4, 1, 7, {item(grass)}, flags(2)),
                   house_tile(5, 1, 7, 77, {}, flags(16))});
  const Loaded loaded(files.path());
  EXPECT_TRUE(loaded.at(1, 1, 7).has<NoPvpZone>());
  EXPECT_EQ(loaded.at(1, 1, 7)[0].prefab(), loaded.at(2, 1, 7)[0].prefab());
  EXPECT_TRUE(loaded.at(3, 1, 7).has<PvpZone>() && loaded.at(3, 1, 7).has<NoLogoutZone>());
  EXPECT_EQ(loaded.stack(4, 1, 7), Lines{"item 100"});
  EXPECT_EQ(loaded.at(5, 1, 7)[0].get_or<HouseZone>().house, 77U);
  EXPECT_TRUE(loaded.at(5, 1, 7).has<ProtectionZone>());
  EXPECT_FALSE(loaded.at(5, 1, 7).has<PvpZone>());
}

TEST(TfsMap, NestingIsRefusedPastItsLimit) {
  const auto errors_at = [](std::size_t depth) {
    Bytes bags;
    for (std::size_t level = 0; level <= depth; ++level) bags += u8(0xFE) + u8(6) + u16(bag);
    const SmallPack files;
    files.write_map({tile(1, 1, 7, {bags + Bytes(depth + 1, '\xFF')})});
    return Loaded(files.path()).errors();
  };
  EXPECT_THAT(errors_at(64), IsEmpty());
  for (const std::size_t depth : {65, 100'000}) {
    EXPECT_THAT(errors_at(depth), ElementsAre(HasSubstr("nested more than 64 deep (in the tile at 1,1,7)")));
  }
}

TEST(TfsMap, HousesAndWaypointsBecomeAttributesOfTheWorld) {
  const SmallPack files;
  files.write_map({house_tile(1, 1, 7, 5, {}), house_tile(2, 1, 7, 6, {}),
                   node(15, {}, {node(16, text("Inn") + position(1, 1, 7))})},
                  2, u8(13) + text("C:\\maps\\homes.xml") + u8(11) + text("gone.xml"));
  files.write("world/homes.xml",
              "<houses>\n<house houseid='5' name='Caf\xE9' name='x' entryx='10' entryy='10' entryz='7' "
              "rent='900' townid='0' guildhall='true'/></houses>");
  const Loaded loaded(files.path());
  const View root = loaded.pack.world->root();
  const auto houses = root.get_or<Houses>().all;
  ASSERT_EQ(houses.size(), 2U);
  EXPECT_EQ(write_value(houses[0]).to_string(),
            write_value(House{5, "Café", {10, 10, 7}, 0, 900, true}).to_string());
  EXPECT_EQ(houses[1].id, 6U);
  EXPECT_EQ(root.get_or<Waypoints>().all.at(0).name, "Inn");
  EXPECT_EQ(root.get_or<Towns>().all.at(0).temple, (Position{10, 10, 7}));
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("homes.xml:2: house 5 is in town 0"),
                                             HasSubstr("at 2,1,7: house 6 is in no house file"),
                                             HasSubstr("\"gone.xml\", which is not beside it")));
}

TEST(TfsMap, SpawnsBecomeSpawnPoints) {
  const SmallPack files;
  files.write("monster/monsters.xml",
              "<monsters><monster name='Rat' file='a.xml'/><monster name='Bat' file='a.xml'/></monsters>");
  files.write("monster/a.xml", "<monster/>");
  files.write("npc/Ann.xml", "<npc/>");
  files.write("world/npc.xml", "<npclist><npc name='Ann' x='10' y='10' z='7'/></npclist>");
  files.write("world/small-spawn.xml", R"(<spawns><spawn centerx="12" centery="9" centerz="7" radius="3">
    <monster name="RAT" x="-2" y="1" spawntime="90"/>
    <monsters x="-2" y="1" z="7"><monster name="Rat" chance="70"/><monster name="Bat" chance="30"/></monsters>
    <npc name="ann" x="-2" y="1" z="7"/>
    <monster name="Dodo" x="-2" y="1"/>
    <monster name="Rat" x="0" y="0"/></spawn></spawns>)");
  const Loaded loaded(files.path());
  const auto points = loaded.pack.world->root().get_or<SpawnPoints>().all;
  ASSERT_EQ(points.size(), 4U);
  EXPECT_EQ(points[0].position, (Position{10, 10, 7}));
  EXPECT_EQ(points[0].centre, (Position{12, 9, 7}));
  EXPECT_EQ(points[0].radius, 3);
  EXPECT_EQ(points[0].interval, 90s);
  EXPECT_EQ(points[0].choices.at(0).chance, 100);
  EXPECT_EQ(points[1].choices.at(1).creature, loaded.prefab("monster bat").prefab());
  EXPECT_EQ(points[1].choices.at(1).chance, 30);
  EXPECT_EQ(points[2].choices.at(0).creature, loaded.prefab("npc Ann").prefab());
  EXPECT_EQ(points[3].choices.at(0).creature, loaded.prefab("npc Ann").prefab());
  EXPECT_THAT(loaded.warnings(), ElementsAre(HasSubstr("spawn.xml:5: there is no monster \"Dodo\""),
                                             HasSubstr("spawn.xml:6: there is no tile at 12,9,7")));
}

TEST(TfsMap, AMapWithNoTownMayGetOneFromPackYaml) {
  const SmallPack files;
  files.write("world/small.otbm", otbm_file({tile(1, 1, 7, {item(grass)})}));
  EXPECT_THAT(Loaded(files.path()).warnings(), ElementsAre(HasSubstr("it has no town")));
  files.write("pack.yaml", "world:\n  towns:\n    all: [{id: 1, name: Home, temple: [1, 1, 7]}]\n");
  const Loaded loaded(files.path());
  EXPECT_THAT(loaded.pack.faults.all(), IsEmpty());
  EXPECT_EQ(loaded.pack.world->root().get_or<Towns>().all.at(0).name, "Home");
}

TEST(TfsMap, OfSeveralMapsTheSettingOrConfigLuaChooses) {
  const SmallPack files;
  const TempFolder server;
  files.write("world/Other.otbm", otbm_file({tile(1, 1, 7, {item(stone_floor)})}));
  EXPECT_THAT(Loaded(files.path(), "tfs.map=third").errors(), ElementsAre(HasSubstr("are: Other, small")));
  std::filesystem::copy(files.path(), server / "data", std::filesystem::copy_options::recursive);
  EXPECT_THAT(Loaded(server / "data").errors(), ElementsAre(HasSubstr("several maps: Other, small")));
  server.write("config.lua",
               "-- mapName = \"small\"\r\n\tmapName = 'other' -- ours\r\nmapAuthor = \"small\"\r\n");
  EXPECT_EQ(Loaded(server / "data").stack(1, 1, 7), Lines{"item 101"});
  EXPECT_EQ(Loaded(server.path()).stack(1, 1, 7), Lines{"item 101"});
  EXPECT_EQ(Loaded(server / "data", "tfs.map=small.otbm").stack(10, 10, 7), Lines{"item 100"});
}

}  // namespace
}  // namespace tessera::test::tfs

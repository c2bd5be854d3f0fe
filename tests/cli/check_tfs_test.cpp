// `tessera check` on TFS packs: real ones, small ones and damaged ones.
#include <dlfcn.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"
#include "tests/support/tfs_files.hpp"

namespace tessera::test::tfs {
namespace {

using Json = nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

Finished check(const std::filesystem::path& pack, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"check", "--pack", pack.string()});
  return run_tessera(std::move(options));
}

std::string refusal(const TempFolder& pack) {
  const Finished run = check(pack.path());
  return run.status == 1 ? run.err : fmt::format("exit {}", run.status);
}

TEST(CheckRealPacks, WallsDoorsLaddersAndChestsKeepTheirLooksBetweenEras) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  for (const auto& [pack, art, version] :
       {std::tuple{"tfs-7.4", "tfs-1.4.2", "1098"}, {"tfs-1.4.2", "tfs-7.4", "740"}}) {
    const TempFolder clients;
    clients.write(fmt::format("{}/items.otb", version), contents(*corpus / art / "items/items.otb"));
    const Finished run =
        check(*corpus / pack, {"--json", "--set", "clients.folder=" + clients.path().string()});
    const Json kinds = Json::parse(run.out)["stand_ins"][version];
    std::vector<int> replaced;
    for (const Json& pairs : kinds) {
      for (const Json& pair : pairs) replaced.push_back(pair.at(0));
    }
    EXPECT_THAT(replaced, testing::Not(testing::IsEmpty())) << pack;
    EXPECT_THAT(replaced, testing::Each(testing::Not(testing::AnyOf(1025, 1209, 1211, 1386, 1740)))) << pack;
  }
}

class CheckRealPack : public testing::TestWithParam<const char*> {};

TEST_P(CheckRealPack, ReportsWhatAnotherReaderFound) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  const auto pack = *corpus / GetParam();
  const Json expected = Json::parse(contents(pack / "expected.json"));
  const Finished run = check(pack, {"--json"});
  ASSERT_EQ(run.status, 0) << run.err;
  Json facts = Json::parse(run.out);
  for (const auto& [key, value] : expected.items()) {
    if (key == "samples") continue;
    EXPECT_EQ(facts[key], value) << key;
  }
  for (const Json& sample : expected.at("samples")) {
    const std::vector<int> at = sample.at("position");
    const Finished tile = check(pack, {"--tile", fmt::format("{},{},{}", at.at(0), at.at(1), at.at(2))});
    EXPECT_EQ(Json::parse(tile.out), (Json{{"stack", sample.at("stack")}})) << sample;
  }
}

INSTANTIATE_TEST_SUITE_P(Corpus, CheckRealPack,
                         testing::Values("tfs-1.4.2", "tfs-0.4-8.60", "tfs-7.4", "yurots-7.6"));

TEST(CheckTfs, CountsWhatTheFileHoldsAndShowsWhatWasLoaded) {
  const SmallPack pack;
  pack.write_map({house_tile(1, 1, 7, 3, {item(grass), item(999), item(bag, {}, {item(coin)})}),
                  tile(1, 1, 7, {item(stone_floor)})});
  const Json map = Json::parse(check(pack.path(), {"--json"}).out).at("map");
  EXPECT_EQ(map.at("tile_nodes"), 3);
  EXPECT_EQ(map.at("tiles"), 2);
  EXPECT_EQ(map.at("items"), 6);
  EXPECT_EQ(map.at("item_id_sum"), 100 + 100 + 999 + 108 + 105 + 101);
  EXPECT_EQ(map.at("house_tiles"), 1);
  EXPECT_EQ(check(pack.path(), {"--tile", "1,1,7"}).out, "{\"stack\":[101,108]}\n");
  EXPECT_EQ(check(pack.path(), {"--tile", "2,2,7"}).out, "{\"stack\":[]}\n");
}

// Under a sanitizer, each start of the program takes half a second.
const std::size_t stride = dlsym(RTLD_DEFAULT, "__asan_init") != nullptr ? 7 : 1;

TEST(CheckTfs, AFileCutShortAnywhereIsRefusedWithItsPlace) {
  const SmallPack pack;
  pack.write_map({tile(1, 1, 7, {item(bag, u8(6) + text("\xFF"), {item(marks)})})});
  pack.write("world/small-spawn.xml", "<spawns>\n<spawn centerx='1' centery='1' centerz='7'/>\n</spawns>");
  pack.write("world/small-house.xml", "<houses>\n<!-- none yet -->\n</houses>");
  pack.write("monster/monsters.xml", "<monsters><monster name='Rat' file='rat.xml'/></monsters>");
  pack.write("monster/rat.xml", "<monster><look type='21'/></monster>");
  pack.write("npc/Ann.xml", "<npc name='Ann'></npc>");
  for (const std::string file :
       {"world/small.otbm", "items/items.otb", "items/items.xml", "world/small-spawn.xml",
        "world/small-house.xml", "monster/monsters.xml", "monster/rat.xml", "npc/Ann.xml"}) {
    const std::string whole = contents(pack / file);
    const std::size_t step = file.ends_with(".otbm") ? 1 : 1 + whole.size() / 12;
    for (std::size_t size = 0; size < whole.size(); size += stride * step) {
      pack.write(file, whole.substr(0, size));
      const std::string place = file.ends_with(".xml")
                                    ? ":[0-9]+: this is not well-formed XML"
                                    : fmt::format(": at byte {}: the file is cut short", size);
      EXPECT_THAT(refusal(pack), ContainsRegex(file + place)) << size;
    }
    pack.write(file, whole);
  }
  EXPECT_EQ(check(pack.path()).status, 0);
}

TEST(CheckTfs, ADamagedMapIsRefusedWithItsCause) {
  const std::vector<std::pair<Bytes, std::string>> cases{
      {"<?xml version='1.0'?>", "this is no OTBM file"},
      {"\x1F\x8B\x08\x08 and so on", "compressed archive"},
      {otbm_file({}, 4), "it has OTBM version 4"},
      {otbm_file({}) + node(2, {}), "nodes after the end of the root"},
      {otbm_file({node(77, {})}), "a node of type 77 does not belong here"},
      {otbm_file({tile(1, 2, 7, {}, u8(99))}), "a tile has the unknown attribute 99 (in the tile at 1,2,7)"},
      {otbm_file({tile(1, 2, 7, {item(sign, u8(99))})}), "item 110 has the unknown attribute 99"},
      {otbm_file({tile(1, 2, 7, {item(sign, u8(6) + u16(500))})}), "ends too early (in the tile at 1,2,7)"},
      {otbm_file({tile(1, 2, 7, {}) + "junk"}), "should start or end (after the tile at 1,2,7)"}};
  const SmallPack pack;
  for (const auto& [bytes, cause] : cases) {
    pack.write("world/small.otbm", bytes);
    EXPECT_THAT(refusal(pack), testing::AllOf(HasSubstr("small.otbm: at byte "), HasSubstr(cause)));
  }
}

TEST(CheckTfs, OtherFaultsNameTheirFile) {
  const SmallPack pack;
  pack.write_items_xml("\n<item id='100'></itme>");
  EXPECT_THAT(refusal(pack), HasSubstr("items.xml:3: this is not well-formed XML"));
  pack.write_items_xml("</items>\n<items>");
  EXPECT_THAT(refusal(pack),
              HasSubstr("items.xml:3: this is not well-formed XML: <items> comes after the end"));
  pack.write_items_xml("\x01");
  EXPECT_THAT(refusal(pack),
              HasSubstr("items.xml:2: this is not well-formed XML: it has a control character"));
  pack.write_items_xml({});
  pack.write_types({node(0, u32(0) + u8(0x10) + text("x"))});
  EXPECT_THAT(refusal(pack), HasSubstr("attribute 16 has 1 bytes in place of 2 (after item 65277)"));
  pack.write_types({});
  std::filesystem::rename(pack / "world/small.otbm", pack / "world/small.rar");
  EXPECT_THAT(refusal(pack), HasSubstr("world: it holds no .otbm map"));
  pack.write_map({});
  std::filesystem::remove(pack / "items/items.otb");
  EXPECT_THAT(refusal(pack), HasSubstr("there is no items/items.otb"));
}

}  // namespace
}  // namespace tessera::test::tfs

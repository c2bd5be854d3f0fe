// tessera assets. The expected bytes follow what OTClient reads at each version.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : bytes) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

std::string unspaced(std::string text) {
  std::erase(text, ' ');
  return text;
}

class Assets : public testing::Test {
 protected:
  Assets() {
    folder_.write("pack/pack.yaml", "name: test\n");
    folder_.write(
        "pack/prefabs/all.yaml",
        "stairs: {item: 100, layer: 0, ground: 120, floor_change: down, light: {level: 3, colour: 9}}\n"
        "coin: {item: 101, stackable: true, movable: true, portable: true, has_height: true, animated: "
        "true}\n");
    folder_.write(
        "pack/art/all.yaml",
        "palette: {r: '#102030', t: {colour: '#ffffff', tint: body}}\n"
        "pictures:\n  dot: |\n    r\n  shirt: |\n    t\n"
        "items: {stairs: dot, coin: dot}\n"
        "outfits: {1: {north: [shirt, dot], east: [shirt, dot], south: [shirt, dot], west: [shirt, dot]}}\n");
  }

  Finished write(const std::string& version) const {
    return run_tessera(
        {"assets", "--pack", folder_ / "pack", "--version", version, "--out", folder_ / "out/new"});
  }

  // After the signature.
  std::string file(const std::string& name) const {
    return hex(contents(folder_ / ("out/new/" + name)).substr(4));
  }

  TempFolder folder_;
};

TEST_F(Assets, FlagsAndGridsFollowTheVersion) {
  const std::vector<std::pair<std::string, std::string>> items{
      {"7.4", "007800 0c 1003000900 16d200 ff 010101010101 0100    04 0f 130800 ff 010101010102 0100 0100"},
      {"772", "007800 0d 1503000900 1cd200 ff 01010101010101 0100  05 10 190800 ff 01010101010102 0100 0100"},
      {"854", "007800 0e 1603000900 1dd200 ff 01010101010101 0100  05 11 1a0800 ff 01010101010102 0100 0100"},
      {"8.60",
       "007800 0d 1503000900 1cd200 ff 01010101010101 0100  05 10 190800 ff 01010101010102 0100 0100"},
      {"960",
       "007800 0d 1503000900 1cd200 ff 01010101010101 01000000  05 10 190800 ff 01010101010102 01000000"},
      {"1098",
       "007800 0d 1603000900 1dd200 ff 01010101010101 01000000  05 11 1a0800 ff 01010101010102 "
       "01 00000000 00 f4010000f4010000 f4010000f4010000 01000000 01000000"}};
  for (const auto& [version, bytes] : items) {
    const Finished run = write(version);
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(file("Tibia.dat").substr(0, 300), StartsWith(unspaced("6500 dc05 ff00 ff00" + bytes)))
        << version;
  }
}

TEST_F(Assets, TheFlagsForHandlingAnItemFollowTheVersion) {
  folder_.write("pack/prefabs/more.yaml",
                "slate: {item: 102, movable: true, tool: true, writable: 300, hangable: true, hook: east,"
                " rotatable: slate}\n");
  const std::vector<std::pair<std::string, std::string>> flags{{"740", "05 072c01 17 19 1b ff"},
                                                               {"772", "07 082c01 11 13 14 ff"},
                                                               {"854", "07 092c01 12 14 15 ff"},
                                                               {"1098", "07 082c01 12 14 15 ff"}};
  for (const auto& [version, bytes] : flags) {
    ASSERT_EQ(write(version).status, 0);
    EXPECT_THAT(file("Tibia.dat").substr(0, 300), HasSubstr(unspaced(bytes))) << version;
  }
}

TEST_F(Assets, AWareHasMarketDataFrom940On) {
  folder_.write("pack/prefabs/more.yaml",
                "cap: {item: 102, name: b\u00e9ret, movable: true, portable: true, wearable: head,"
                " requirements: {level: 9}}\n");
  const std::string data = "0700 6600 6600 0500 62e9726574 0000 0900";
  const std::vector<std::pair<std::string, std::string>> flags{
      {"860", "0100 10 ff"}, {"940", "10 21" + data + "ff"}, {"1098", "11 22" + data + "ff"}};
  for (const auto& [version, bytes] : flags) {
    ASSERT_EQ(write(version).status, 0);
    EXPECT_THAT(file("Tibia.dat").substr(0, 300), HasSubstr(unspaced(bytes))) << version;
  }
}

TEST_F(Assets, AnOutfitHasATemplateLayerAndLaterAGroupForWalking) {
  ASSERT_EQ(write("860").status, 0);
  EXPECT_THAT(file("Tibia.dat").substr(0, 400),
              HasSubstr(unspaced("ff 01010204010102 02000300 02000300 02000300 02000300 01000000")));
  // Two rows of two pixels, the first at 14,14.
  EXPECT_THAT(file("Tibia.spr"),
              HasSubstr(unspaced("ff00ff 1400 ce010200 102030102030 1e000200 102030102030"
                                 "ff00ff 1400 ce010200 ffffffffffff 1e000200 ffffffffffff"
                                 "ff00ff 1400 ce010200 ff0000ff0000 1e000200 ff0000ff0000")));
  ASSERT_EQ(write("1098").status, 0);
  EXPECT_THAT(file("Tibia.dat").substr(0, 500),
              AllOf(HasSubstr(unspaced("ff 02 00 01010204010101 02000000 03000000")),
                    HasSubstr(unspaced("03000000 01 01010204010101 01000000 00000000"))));
}

TEST_F(Assets, RefusesAVersionOutsideTheRangeAndFaultyArt) {
  for (const char* version : {"739", "1099", "new", "8.600"}) {
    const Finished run = write(version);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("from 740 to 1098"));
  }
  folder_.write("pack/art/more.yaml", "\neffects: {3: [smoke]}\n");
  const Finished run = write("860");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("more.yaml:2: effect 3"));
  EXPECT_FALSE(std::filesystem::exists(folder_ / "out"));
}

TEST_F(Assets, KeepsAClientsOwnFiles) {
  const std::string own = folder_.write("out/new/Tibia.spr", "irreplaceable");
  const Finished run = write("860");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("Tibia.spr was not written by tessera"));
  EXPECT_EQ(contents(own), "irreplaceable");
  EXPECT_FALSE(std::filesystem::exists(folder_ / "out/new/Tibia.dat"));
}

TEST_F(Assets, WhatHasNoArtGetsAStandIn) {
  folder_.write("pack/prefabs/more.yaml", "far: {item: 300}\ngiant: {outfit: {look: 2000}}\n");
  EXPECT_THAT(write("860").out, HasSubstr("3 items (1 as stand-ins)"));
  EXPECT_EQ(file("Tibia.dat").substr(0, 8), "2c01d007");
}

}  // namespace
}  // namespace tessera::test

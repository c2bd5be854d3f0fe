// The bot's reader of Tibia.dat.
#include "tools/bot/dat.hpp"

#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {
namespace {

Bytes four_items() {
  const std::string still = "FF 0101 01010101 01 01000000";
  const std::string wide = "FF 0201 40 01010101 01 01000000 02000000";
  const std::string moving =
      "FF 0101 01010101 02 00 00000000 00 FA000000FA000000 FA000000FA000000 0100000002000000";
  return hex(
      "54455353 6700 0000 0000 0000"
      "00 FF00 1D FF00" +
      still +                                            // ground, with a speed and a minimap colour
      "03 16 FF00FF00" + wide +                          // a top item with a light
      "05 22 010002000300 0200FFFF 04000500" + moving +  // stackable, on the market
      "02 0B" + still);                                  // a splash
}

TEST(Dat, GivesEachIdsLayerAndFlags) {
  const bot::ItemTypes types = bot::parse_dat(four_items()).value();
  ASSERT_EQ(types.size(), 104);
  EXPECT_FALSE(types[99].exists);
  EXPECT_EQ(types[100], (ItemType{true, Layer::ground}));
  EXPECT_EQ(types[101], (ItemType{true, Layer::top}));
  EXPECT_EQ(types[102], (ItemType{true, Layer::loose, true, true}));
  EXPECT_EQ(types[103], (ItemType{true, Layer::bottom, true}));
}

TEST(Dat, ACutOrMissingFileIsAnError) {
  const Bytes bytes = four_items();
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(bot::parse_dat(ByteView{bytes}.first(size)));
  EXPECT_EQ(bot::read_dat("no/Tibia.dat"), tl::unexpected<std::string>("no/Tibia.dat: cannot be opened"));
}

}  // namespace
}  // namespace tessera::classic::test

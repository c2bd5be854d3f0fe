// Map descriptions: their geometry, and their runs of empty tiles.
#include "tests/unit/protocol/scenery.hpp"

namespace tessera::classic::test {
namespace {

using testing::ElementsAre;

std::vector<Floor> floors(int z) {
  const FloorsInView seen{z};
  return {seen.begin(), seen.end()};
}

TEST(Area, FloorsComeInTheClientsOrder) {
  EXPECT_THAT(floors(6), ElementsAre(Floor{7, -1}, Floor{6, 0}, Floor{5, 1}, Floor{4, 2}, Floor{3, 3},
                                     Floor{2, 4}, Floor{1, 5}, Floor{0, 6}));
  EXPECT_THAT(floors(8), ElementsAre(Floor{6, 2}, Floor{7, 1}, Floor{8, 0}, Floor{9, -1}, Floor{10, -2}));
  EXPECT_THAT(floors(15), ElementsAre(Floor{13, 2}, Floor{14, 1}, Floor{15, 0}));
}

TEST(Area, RowsAreTheEdgesOfTheView) {
  constexpr Position centre{100, 200, 7};
  EXPECT_EQ(view_rect(centre), (Rect{92, 194, 18, 14}));
  EXPECT_EQ(row_rect(centre, Direction::north), (Rect{92, 194, 18, 1}));
  EXPECT_EQ(row_rect(centre, Direction::east), (Rect{109, 194, 1, 14}));
  EXPECT_EQ(row_rect(centre, Direction::south), (Rect{92, 207, 18, 1}));
  EXPECT_EQ(row_rect(centre, Direction::west), (Rect{92, 194, 1, 14}));
}

TEST(Area, HasTheseBytes) {
  const Scenery scenery{{{{92, 196, 7}, {grass, coins}}, {{92, 197, 7}, {grass}}}};
  // Two empty tiles, two full ones, and then 2012 = 255 + 6 * 256 + 221 empty ones.
  EXPECT_EQ(scenery.whole_map(latest(), {100, 200, 7}),
            hex("64 6400C80007  01FF  0000 6400FF 6900FF07 00FF  0000 6400FF FFFF"
                "FFFF FFFF FFFF FFFF FFFF FFFF DCFF"));
  EXPECT_EQ(scenery.map_row(version(860), {100, 200, 7}, Direction::west),
            hex("68 01FF 6400 690007 00FF 6400 6CFF"));
  EXPECT_EQ(scenery.map_row(latest(), {100, 200, 7}, Direction::north), hex("65 8FFF"));
  EXPECT_EQ(scenery.map_row(latest(), {100, 200, 7}, Direction::east), hex("66 6FFF"));
  EXPECT_EQ(scenery.map_row(latest(), {100, 200, 7}, Direction::south), hex("67 8FFF"));
}

TEST(Area, ManyEmptyTilesAtOnceAreTheSameAsOneByOne) {
  Bytes bytes;
  Writer out{bytes};
  auto area = AreaWriter::whole_map(out, latest(), {100, 200, 7});
  area.empty_tiles(view_width * view_height * 8);
  area.finish();
  EXPECT_EQ(bytes, Scenery{}.whole_map(latest(), {100, 200, 7}));
}

TEST(Area, ATileIsCutToTenThings) {
  Bytes bytes;
  Writer out{bytes};
  auto area = AreaWriter::tile(out, version(760), {1, 2, 3});
  area.begin_tile();
  for (int count = 0; count < 12; ++count) {
    EXPECT_EQ(area.full(), count >= 10);
    area.item(sword);
  }
  area.finish();
  EXPECT_EQ(bytes, hex("69 0100020003 6800 6800 6800 6800 6800 6800 6800 6800 6800 6800 00FF"));
}

TEST(Area, AWholeMapHoldsExactlyTheTilesInViewInEveryVersion) {
  const auto types = item_types();
  for (const Version& row : versions()) {
    Dice dice{row.number};
    const Scenery scenery = Scenery::random(dice, dice.flip() ? 30 : 600);
    const Position centre{dice.below(24), dice.below(24), dice.below(16)};
    const Bytes bytes = scenery.whole_map(row, centre);
    ServerDecoder decoder{bytes, row, types};
    const auto map = std::get<server::WholeMap>(decoder.next({}).value());
    EXPECT_TRUE(decoder.done());

    auto expected = scenery.tiles;
    std::erase_if(expected, [&](const auto& tile) { return !in_view(centre, tile.first); });
    Scenery read;
    for (const server::Tile& tile : map.tiles) read.tiles[tile.position] = tile.things;
    EXPECT_TRUE(read.tiles == expected) << row.number;
  }
}

TEST(Area, AMiscountedOneIsRefused) {
  for (const char* digits : {"66 6EFF", "66 70FF"}) {
    EXPECT_FALSE(ServerDecoder(hex(digits), latest(), {}).next({100, 200, 7})) << digits;
  }
}

}  // namespace
}  // namespace tessera::classic::test

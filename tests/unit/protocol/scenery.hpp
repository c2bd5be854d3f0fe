// A stand-in for a server's world, described with AreaWriter.
#pragma once

#include <map>

#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {

struct Scenery {
  std::map<Position, std::vector<Thing>> tiles;

  Bytes whole_map(const Version& row, Position centre) const {
    Bytes bytes;
    Writer out{bytes};
    describe(AreaWriter::whole_map(out, row, centre), view_rect(centre), centre.z);
    return bytes;
  }

  Bytes map_row(const Version& row, Position centre, Direction side) const {
    Bytes bytes;
    Writer out{bytes};
    describe(AreaWriter::row(out, row, side), row_rect(centre, side), centre.z);
    return bytes;
  }

  void describe(AreaWriter area, Rect rect, int viewer_z) const {
    for_each_tile(rect, viewer_z, [&](int x, int y, int z) {
      const auto tile =
          tiles.find({saturate<std::uint16_t>(x), saturate<std::uint16_t>(y), saturate<std::uint8_t>(z)});
      if (x < 0 || y < 0 || tile == tiles.end()) return area.empty_tile();
      area.begin_tile();
      for (const Thing& thing : tile->second) {
        const auto* item = std::get_if<Item>(&thing);
        item != nullptr ? area.item(*item) : area.creature(std::get<Creature>(thing));
      }
    });
    area.finish();
  }

  // Tiles strewn over every floor of the world's north-west corner.
  static Scenery random(Dice& dice, int count) {
    Scenery scenery;
    for (; count > 0; --count) {
      const Item item = std::array{sword, coins, fire, gems}.at(dice.below(4));
      scenery.tiles[{dice.below(32), dice.below(32), dice.below(16)}] = {grass, item};
    }
    return scenery;
  }
};

}  // namespace tessera::classic::test

// Art files: what they draw, and what is said of each mistake.
#include "systems/art/art.hpp"

#include <gmock/gmock.h>

#include "server/content/pack.hpp"
#include "systems/art/client_files.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::art {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr Pixel red = Pixel::of(0xFF0000);
constexpr Pixel blue = Pixel::of(0x0000FF);

class ArtFile : public testing::Test {
 protected:
  ArtFile() {
    folder_.write("pack.yaml", "name: test\n");
    folder_.write("prefabs/all.yaml",
                  "rock: {item: 100}\nfloor: {item: 101}\ncoin: {item: 102, stackable: true}\n"
                  "vial: {item: 103, vessel: true}\n");
    folder_.write("art/z.yaml",
                  "palette: {r: '#ff0000', b: 0000FF, h: {colour: '#ffffff', tint: head}}\n"
                  "pictures:\n  flag: |\n    rb\n    ..\n");
  }

  // The faults that loading the pack reports.
  std::vector<std::string> load(std::string_view text) {
    folder_.write("art/a.yaml", text);
    pack_.emplace(load_pack(folder_.path()));
    Faults again;
    art_ = read_art(folder_.path(), pack_->prefabs(), again);
    std::vector<std::string> faults;
    for (const Fault& fault : pack_->faults.all()) faults.push_back(fault.text());
    return faults;
  }

  const Sheet& item(std::string_view name) const {
    return art_.items.at(pack_->prefabs().find(name).value()).sheet;
  }

  test::TempFolder folder_;
  std::optional<Pack> pack_;
  Art art_;
};

TEST_F(ArtFile, ASmallMapIsDoubledAndCentredAndAFullOneIsNot) {
  std::string full = "  floor: |\n    r" + std::string(31, 'b') + "\n";
  for (int row = 1; row < 32; ++row) full += "    " + std::string(32, 'b') + "\n";
  ASSERT_THAT(load("items:\n  Rock: flag\n" + full), IsEmpty());
  const Sprite& rock = item("rock").sprites.at(0);
  EXPECT_THAT(
      (std::array{rock.at(13, 14), rock.at(14, 14), rock.at(15, 15), rock.at(16, 14), rock.at(16, 16)}),
      ElementsAre(Pixel{}, red, red, blue, Pixel{}));
  EXPECT_EQ(item("floor").sprites.at(0).at(0, 0), red);
  EXPECT_EQ(item("floor").sprites.at(0).at(1, 0), blue);
}

TEST_F(ArtFile, PicturesAreLayeredAndAltered) {
  ASSERT_THAT(load(R"(
effects:
  1:
    - {picture: flag, mirror: true}
    - {picture: flag, swap: {r: b, b: r}}
    - {picture: flag, turn: 1, shift: [-16, -14]}
    - [{speckle: b}, flag]
)"),
              IsEmpty());
  const auto& frames = art_.effects.at(1).sheet.sprites;
  EXPECT_EQ(frames.at(0).at(14, 14), blue);
  EXPECT_EQ(frames.at(0), frames.at(1));
  EXPECT_THAT((std::array{frames.at(2).at(0, 0), frames.at(2).at(0, 2)}), ElementsAre(red, blue));
  EXPECT_THAT((std::array{frames.at(3).at(0, 0), frames.at(3).at(14, 14)}), ElementsAre(blue, red));
}

TEST_F(ArtFile, CellsFollowPositionCountLiquidAndFacing) {
  ASSERT_THAT(load(R"(
items:
  floor: {speckle: rb}
  coin: {counts: {1: {speckle: r}, 5: {speckle: b}}}
  vial: {picture: flag, liquid: b}
outfits:
  7: {north: {speckle: h}, east: flag, south: flag}
)"),
              IsEmpty());
  ASSERT_EQ(item("floor").cells(), 4);
  EXPECT_NE(item("floor").sprites.at(0), item("floor").sprites.at(1));
  std::vector<Pixel> piles;
  for (const Sprite& pile : item("coin").sprites) piles.push_back(pile.at(0, 0));
  EXPECT_THAT(piles, ElementsAre(red, red, red, red, blue, blue, blue, blue));
  EXPECT_EQ(item("vial").sprites.at(0).at(16, 14), blue);
  EXPECT_NE(item("vial").sprites.at(2).at(16, 14), blue);
  EXPECT_EQ(item("vial").sprites.at(2).at(14, 14), red);
  const auto& facings = art_.outfits.at(7).sheet.sprites;
  EXPECT_EQ(facings.at(0).at(0, 0).ink, Ink::head);
  EXPECT_EQ(facings.at(3), facings.at(1).mirrored());
}

TEST_F(ArtFile, EachAddonIsARowOfEveryFrame) {
  ASSERT_THAT(load(R"(
outfits:
  7: {north: [flag, flag], east: [flag, flag], south: [flag, flag], addons: [{north: {speckle: b}}, {east: flag}]}
)"),
              IsEmpty());
  const Sheet& sheet = art_.outfits.at(7).sheet;
  EXPECT_EQ(sheet.rows, 3);
  ASSERT_EQ(sheet.frames(), 2);
  EXPECT_EQ(sheet.sprites.at(12 + 4).at(0, 0), blue);
  EXPECT_EQ(sheet.sprites.at(5), Sprite());
  EXPECT_EQ(sheet.sprites.at(11), sheet.sprites.at(1).mirrored());
}

TEST_F(ArtFile, AMissilePointsTheWayThatItFlies) {
  ASSERT_THAT(load(R"(
missiles:
  1: {north: {picture: flag, shift: [0, -14]}, north_east: {picture: flag, shift: [14, -14]}}
  2: flag
)"),
              IsEmpty());
  // Each cell is painted only on its own side of the tile.
  const Sheet& arrow = art_.missiles.at(1).sheet;
  ASSERT_EQ(arrow.sprites.size(), 9);
  constexpr std::array edges{0, 15, 31};
  for (const std::size_t cell : {0, 1, 2, 3, 5, 6, 7, 8})
    EXPECT_FALSE(arrow.sprites.at(cell).at(edges.at(cell % 3), edges.at(cell / 3)).is_clear()) << cell;
  EXPECT_EQ(art_.missiles.at(2).sheet.sprites.at(0), art_.missiles.at(2).sheet.sprites.at(8));
  EXPECT_THAT(load("missiles: {1: {north: flag}}"), ElementsAre(HasSubstr("both north and north_east")));
}

TEST_F(ArtFile, WarnsOfEffectsAndMissilesThatAreNotDrawn) {
  folder_.write("prefabs/magic.yaml", R"(zap: {magic: {effect: 1, missile: 0}}
dart: {projectile: {missile: 2}}
imp:
  abilities:
    - magic: {effect: 7, missile: 1}
)");
  EXPECT_THAT(load("effects: {1: [flag]}\nmissiles: {1: flag}"),
              ElementsAre(AllOf(HasSubstr("magic.yaml:2: "), HasSubstr(R"("dart": missile 2 has no art)")),
                          AllOf(HasSubstr("magic.yaml:5: "), HasSubstr(R"("imp": effect 7 has no art)"))));
  // Such a pack is played with a client's own art.
  EXPECT_THAT(load(""), IsEmpty());
}

TEST_F(ArtFile, ReportsEveryFaultOnceWithItsLine) {
  EXPECT_THAT(load(R"(palette:
  g: #00ff00
  r: "#110000"
  gg: "#001100"
pictures:
  loop: [loop]
  ragged: |
    rr
    r
  wide: |
    rrrrrrrrrrrrrrrrr
items:
  rock: |
    rr
    rx
    xx
  rok: flag
  floor: {frames: [flg]}
  coin: {bricks: rb, flip: true}
  COIN: flag
outfits:
  1: {north: flag, east: [flag, flag], south: flag}
  2: {north: flag}
effects:
  256: [flag]
  1: []
sounds: {}
)"),
              UnorderedElementsAre(
                  HasSubstr("a.yaml:2: palette.g is empty, which is no colour."),
                  HasSubstr(R"(z.yaml:1: the colour "r" is already defined at)"),
                  HasSubstr(R"(a.yaml:4: "gg" cannot name a colour.)"),
                  HasSubstr(R"(a.yaml:6: "loop": the picture "loop" is made of itself.)"),
                  HasSubstr(R"(a.yaml:9: "ragged": this row has 1 characters, and the first has 2.)"),
                  HasSubstr(R"(a.yaml:10: "wide": the pixel map is 17 x 1.)"),
                  HasSubstr(R"(a.yaml:15: "rock": "x" in column 2 is not in the palette.)"),
                  HasSubstr(R"(a.yaml:17: "rok" is no prefab. Did you mean "rock"?)"),
                  HasSubstr(R"(a.yaml:18: "floor": this art needs its prefab to have `animated`.)"),
                  AllOf(HasSubstr("a.yaml:18: "), HasSubstr(R"(Did you mean "flag"?)")),
                  HasSubstr(R"(a.yaml:19: "coin": flip is an unknown key.)"),
                  AllOf(HasSubstr("a.yaml:19: "), HasSubstr("not 4 palette characters.")),
                  HasSubstr(R"(a.yaml:20: "coin": it already has art, at)"),
                  HasSubstr("a.yaml:22: outfit 1: north and east have 1 and 2 frames."),
                  HasSubstr("a.yaml:23: outfit 2: it has no frames for east."),
                  HasSubstr(R"(a.yaml:25: "256" is no effect number)"),
                  HasSubstr("a.yaml:26: effect 1: there are 0 frames"),
                  HasSubstr("a.yaml:27: sounds is an unknown key.")));
}

TEST_F(ArtFile, RefusesPicturesNestedTooDeep) {
  std::string text = "pictures:\n  p1000: flag\n";
  for (int link = 0; link < 1000; ++link) text += fmt::format("  p{0}: [p{1}, p{1}]\n", link, link + 1);
  EXPECT_THAT(load(text), testing::Contains(HasSubstr("nested over the limit of 32 levels")));
}

TEST_F(ArtFile, OldClientsAreRefusedMoreSpritesThanTheyCanNumber) {
  ASSERT_THAT(load(""), IsEmpty());
  // Each tinted sprite is two: itself and its template.
  for (int number = 1; number <= 8200; ++number) {
    art_.outfits[number].kind = Kind::outfit;
    Sheet& sheet = art_.outfits[number].sheet = {.columns = 4, .sprites = std::vector<Sprite>(4)};
    for (std::size_t facing = 0; facing < 4; ++facing) {
      for (std::size_t bit = 0; bit < 16; ++bit) {
        sheet.sprites[facing].pixels.at(bit).ink =
            ((std::size_t{4} * number + facing) >> bit & 1) != 0 ? Ink::head : Ink::clear;
      }
    }
  }
  const auto files = make_client_files(pack_->prefabs(), art_, 860);
  ASSERT_FALSE(files);
  EXPECT_THAT(files.error().message, HasSubstr("a client before 960 can hold 65535"));
}

}  // namespace
}  // namespace tessera::art

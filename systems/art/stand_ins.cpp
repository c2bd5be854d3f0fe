// Each shape is a test of a pixel's offset from the middle of the tile.
#include "systems/art/stand_ins.hpp"

#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::art {
namespace {

bool whole(int, int) { return true; }
bool steps(int, int y) { return (y + 16) % 8 < 6; }
bool dots(int x, int y) { return (x + 20) % 16 < 3 && (y + 20) % 16 < 3; }
bool arch(int x, int y) { return y < -10 || std::abs(x) > 12; }
bool block(int x, int y) { return std::abs(x) < 14 && std::abs(y) < 14; }
bool box(int x, int y) { return std::abs(x) < 9 && std::abs(y) < 7; }
bool puddle(int x, int y) { return x * x + 4 * y * y < 150; }
bool disc(int x, int y) { return x * x + y * y < 45; }
bool ring(int x, int y) { return x * x + y * y > 70 && x * x + y * y < 190; }
bool diamond(int x, int y) { return std::abs(x) + std::abs(y) < 8; }
bool dart(int x, int y) { return std::abs(x) + std::abs(y) < 5; }
bool arrowhead(int x, int y) { return y < 12 && 2 * std::abs(x) < y + 13; }

// For each Shape.
constexpr std::array shapes{whole, steps, dots, arch, block, box, puddle, disc, ring, diamond};

Pixel dimmed(Pixel colour, int percent) {
  for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) {
    *channel = static_cast<std::uint8_t>(*channel * percent / 100);
  }
  return colour;
}

template <class Covers>
Sprite fill(Covers covers, Pixel colour) {
  constexpr int half = Sprite::side / 2;
  const Pixel edge = dimmed(colour, 60);
  return Sprite::painted([&](int from_left, int from_top) {
    const int x = from_left - half;
    const int y = from_top - half;
    if (!covers(x, y)) return Pixel{};
    return covers(x - 1, y) && covers(x + 1, y) && covers(x, y - 1) && covers(x, y + 1) ? colour : edge;
  });
}

Pixel colour_of(int number) {
  static constexpr auto colours =
      std::to_array<std::uint32_t>({0xD9705C, 0x6CB86A, 0x6A96DC, 0xD8A850, 0xB078D0, 0x58BCB8, 0xDC84A8,
                                    0xA8B85A, 0xB89878, 0x9AA0B4, 0xE0D8C0});
  return Pixel::of(colours.at(static_cast<std::size_t>(number) % colours.size()));
}

// A landscape is only legible if its many kinds of grass are all green.
std::optional<Pixel> colour_by_name(const View& item) {
  static constexpr auto materials =
      std::to_array<std::pair<std::string_view, std::uint32_t>>({{"water", 0x3A74B8},
                                                                 {"lava", 0xD85A20},
                                                                 {"swamp", 0x4C6A38},
                                                                 {"grass", 0x5A9A48},
                                                                 {"tree", 0x2F6B3C},
                                                                 {"bush", 0x3F8A47},
                                                                 {"sand", 0xD0BC80},
                                                                 {"snow", 0xE4ECF0},
                                                                 {"ice", 0xB0D8E8},
                                                                 {"dirt", 0x7C6244},
                                                                 {"earth", 0x6A523A},
                                                                 {"wooden", 0x9A6A3C},
                                                                 {"door", 0x7A5030},
                                                                 {"roof", 0xB0503C},
                                                                 {"marble", 0xC4C0B4},
                                                                 {"wall", 0x6C6C78},
                                                                 {"mountain", 0x5A5860},
                                                                 {"stone", 0x8A8A94},
                                                                 {"rock", 0x7A7A82}});
  const std::string name = lower_case(item.get_or<Name>().text);
  const auto words = split(name, ' ');
  for (const auto& [word, rgb] : materials) {
    if (std::ranges::find(words, word) != words.end()) return Pixel::of(rgb);
  }
  return std::nullopt;
}

Shape shape_of(const View& item) {
  if (item.has<Teleport>()) return Shape::ring;
  if (item.has<Splash>()) return Shape::puddle;
  if (item.has<BlocksWalking>()) return Shape::block;
  if (lies_in(item, layers::border)) return Shape::dots;
  if (lies_in(item, layers::top)) return Shape::arch;
  if (item.has<Container>()) return Shape::box;
  return item.has<Stackable>() ? Shape::disc : Shape::diamond;
}

Sheet outfit_stand_in(int number) {
  Sheet sheet{.columns = 4, .sprites = {fill(arrowhead, colour_of(number))}};
  while (sheet.sprites.size() < sheet.columns) sheet.sprites.push_back(sheet.sprites.back().turned());
  return sheet;
}

Sheet effect_stand_in(int number) {
  Sheet sheet;
  for (const int radius : {6, 9, 12, 15}) {
    const auto wave = [radius](int x, int y) {
      return x * x + y * y < radius * radius && x * x + y * y > (radius - 4) * (radius - 4);
    };
    sheet.sprites.push_back(fill(wave, colour_of(number)));
  }
  return sheet;
}

Sheet missile_stand_in(int number) {
  return {.columns = 3, .rows = 3, .sprites = std::vector(9, fill(dart, colour_of(number)))};
}

}  // namespace

bool changes_floor(const View& item) {
  return item.has<FloorChange>() || item.has<Ladder>() || item.has<Grate>();
}

bool lies_in(const View& item, Layer layer) {
  return item.has<Layer>() && item.get<Layer>()->order == layer.order;
}

StandIn StandIn::of(const View& item, int number) {
  if (changes_floor(item)) return {Shape::steps, Pixel::of(0xF0D030)};
  const auto material = colour_by_name(item);
  if (lies_in(item, layers::ground)) return {Shape::whole, material.value_or(dimmed(colour_of(number), 55))};
  return {shape_of(item), material.value_or(colour_of(number))};
}

Sheet StandIn::draw() const {
  return {.sprites = {fill(shapes.at(static_cast<std::size_t>(shape)), colour)}};
}

Sheet numbered_stand_in(Kind kind, int number) {
  if (kind == Kind::outfit) return outfit_stand_in(number);
  return kind == Kind::effect ? effect_stand_in(number) : missile_stand_in(number);
}

}  // namespace tessera::art

// All work on a grid of 16 x 16, as pixel maps do, so that the two go together.
#include "systems/art/textures.hpp"

namespace tessera::art {
namespace {

constexpr int grid = Sprite::side / 2;

std::uint32_t noise(int x, int y, std::uint32_t seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(y * grid + x + 1) * 0x9E3779B1U + seed * 0x85EBCA6BU;
  bits = (bits ^ bits >> 16) * 0x7FEB352DU;
  bits = (bits ^ bits >> 15) * 0x846CA68BU;
  return bits ^ bits >> 16;
}

Sprite speckle(std::span<const Pixel> colours, std::uint32_t seed) {
  return Sprite::painted([&](int x, int y) { return colours[noise(x / 2, y / 2, seed) % colours.size()]; });
}

// Rows of blocks, each with its joint on the right and below.
struct Bond {
  int width = 0;
  int height = 0;
  int stagger = 0;  // of every other row
  int grain = 1;    // the length of a fleck
  bool is_rounded = false;
};

Sprite lay(const Bond& bond, std::span<const Pixel> colours, std::uint32_t seed) {
  const Pixel joint = colours[0];
  const Pixel shade = colours[1];
  const Pixel face = colours[2];
  const Pixel light = colours[3];
  return Sprite::painted([&](int fine_x, int fine_y) {
    const int y = fine_y / 2;
    const int x = (fine_x / 2 + y / bond.height % 2 * bond.stagger) % grid;
    const int from_right = bond.width - 1 - x % bond.width;
    const int from_bottom = bond.height - 1 - y % bond.height;
    const bool is_top = y % bond.height == 0;
    if (from_right == 0 || from_bottom == 0) return joint;
    if (bond.is_rounded && from_right == 1 && from_bottom == 1) return shade;
    if (is_top && noise(x / bond.width, y, seed) % 3 != 0) return light;
    return noise(x / bond.grain, y, seed + 1) % 11 == 0 ? shade : face;
  });
}

template <const Bond& bond>
Sprite laid(std::span<const Pixel> colours, std::uint32_t seed) {
  return lay(bond, colours, seed);
}

constexpr Bond bricks{.width = 8, .height = 4, .stagger = 4, .grain = 2};
constexpr Bond planks{.width = 16, .height = 4, .stagger = 7, .grain = 4};
constexpr Bond cobbles{.width = 4, .height = 4, .stagger = 2, .is_rounded = true};
constexpr Bond slabs{.width = 8, .height = 8};

}  // namespace

std::span<const Texture> textures() {
  static constexpr auto all = std::to_array<Texture>({{"speckle", 0, speckle},
                                                      {"bricks", 4, laid<bricks>},
                                                      {"planks", 4, laid<planks>},
                                                      {"cobbles", 4, laid<cobbles>},
                                                      {"slabs", 4, laid<slabs>}});
  return all;
}

}  // namespace tessera::art

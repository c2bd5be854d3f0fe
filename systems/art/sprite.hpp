// One tile's worth of pixels.
#pragma once

#include <array>
#include <cstdint>

namespace tessera::art {

// The last four are multiplied by that colour of a creature's Outfit.
enum class Ink : std::uint8_t { clear, plain, head, body, legs, feet };

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  Ink ink = Ink::clear;

  static constexpr Pixel of(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), Ink::plain};
  }

  bool is_clear() const { return ink == Ink::clear; }
  bool operator==(const Pixel&) const = default;
};

struct Sprite {
  static constexpr int side = 32;

  std::array<Pixel, std::size_t{side} * side> pixels;  // row by row

  // From a function of x and y.
  template <class Paint>
  static Sprite painted(Paint paint) {
    Sprite sprite;
    int index = 0;
    for (Pixel& pixel : sprite.pixels) {
      pixel = paint(index % side, index / side);
      ++index;
    }
    return sprite;
  }

  // Clear outside.
  Pixel at(int x, int y) const {
    if (x < 0 || x >= side || y < 0 || y >= side) return {};
    return pixels[static_cast<std::size_t>(y) * side + x];
  }

  Sprite under(const Sprite& top) const {
    return painted([&](int x, int y) { return top.at(x, y).is_clear() ? at(x, y) : top.at(x, y); });
  }
  Sprite mirrored() const {
    return painted([&](int x, int y) { return at(side - 1 - x, y); });
  }
  // A quarter, clockwise.
  Sprite turned() const {
    return painted([&](int x, int y) { return at(y, side - 1 - x); });
  }
  Sprite shifted(int right, int down) const {
    return painted([&](int x, int y) { return at(x - right, y - down); });
  }

  bool operator==(const Sprite&) const = default;
};

}  // namespace tessera::art

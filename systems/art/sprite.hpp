// A picture: one tile's worth of pixels, unless it says otherwise.
#pragma once

#include <cstdint>
#include <vector>

namespace tessera::art {

// A pixel's opacity, which may be any number. Those from `head` to `feet` stand for an opaque pixel that is
// multiplied by that colour of a creature's Outfit.
enum class Ink : std::uint8_t { clear, head, body, legs, feet, shadow = 90, plain = 255 };

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  Ink ink = Ink::clear;

  static constexpr Pixel of(std::uint32_t rgb, Ink ink = Ink::plain) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), ink};
  }

  std::uint32_t rgb() const { return red << 16 | green << 8 | blue; }
  bool is_clear() const { return ink == Ink::clear; }
  bool is_tinted() const { return ink >= Ink::head && ink <= Ink::feet; }
  bool is_opaque() const { return ink == Ink::plain || is_tinted(); }
  bool operator==(const Pixel&) const = default;
};

struct Sprite {
  static constexpr int side = 32;

  int width = side;
  int height = side;
  std::vector<Pixel> pixels = std::vector<Pixel>(static_cast<std::size_t>(width) * height);  // row by row

  // From a function of x and y.
  template <class Paint>
  static Sprite painted(int width, int height, Paint paint) {
    Sprite sprite{width, height};
    auto pixel = sprite.pixels.begin();
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) *pixel++ = paint(x, y);
    }
    return sprite;
  }
  template <class Paint>
  static Sprite painted(Paint paint) {
    return painted(side, side, paint);
  }

  // Clear outside.
  Pixel at(int x, int y) const {
    if (x < 0 || x >= width || y < 0 || y >= height) return {};
    return pixels[static_cast<std::size_t>(y) * width + x];
  }

  // It may reach outside.
  Sprite part(int left, int top, int part_width, int part_height) const {
    return painted(part_width, part_height, [&](int x, int y) { return at(left + x, top + y); });
  }
  // All of `other` must lie inside.
  void paste(const Sprite& other, int left, int top) {
    for (int y = 0; y < other.height; ++y) {
      for (int x = 0; x < other.width; ++x) {
        if (const Pixel pixel = other.at(x, y); !pixel.is_clear())
          pixels.at(static_cast<std::size_t>(top + y) * width + left + x) = pixel;
      }
    }
  }
  Sprite mirrored() const {
    return painted(width, height, [&](int x, int y) { return at(width - 1 - x, y); });
  }
  // A quarter, clockwise.
  Sprite turned() const {
    return painted(height, width, [&](int x, int y) { return at(y, height - 1 - x); });
  }
  Sprite shifted(int right, int down) const { return part(-right, -down, width, height); }

  bool operator==(const Sprite&) const = default;
};

}  // namespace tessera::art

#include "systems/art/classic_sheets.hpp"

#include <algorithm>

#include "systems/art/dat_layouts.hpp"

namespace tessera::art {
namespace {

// Those clients know no translucence, so a checkerboard stands for it.
void dither(Sprite& sprite) {
  int index = 0;
  for (Pixel& pixel : sprite.pixels) {
    const bool is_dark_square = (index % sprite.width + index / sprite.width) % 2 == 0;
    ++index;
    if (pixel.is_clear() || pixel.is_opaque()) continue;
    const bool shows = static_cast<int>(pixel.ink) >= (is_dark_square ? 64 : 192);
    pixel = shows ? Pixel::of(pixel.rgb()) : Pixel{};
  }
}

void drop_riding(Sheet& sheet) {
  sheet.sprites.resize(sheet.frames() * sheet.cells());
  sheet.has_riding = false;
}

void drop_addons(Sheet& sheet) {
  std::vector<Sprite> bodies;
  for (std::size_t frame = 0; frame < sheet.frames() * sheet.seats(); ++frame)
    std::ranges::copy(sheet.frame(frame).first(sheet.columns), std::back_inserter(bodies));
  sheet.sprites = std::move(bodies);
  sheet.rows = 1;
}

void repeat_frames(Sheet& sheet, std::size_t times) {
  std::vector<Sprite> repeated;
  for (std::size_t frame = 0; frame < sheet.frames() * times; ++frame)
    std::ranges::copy(sheet.frame(frame / times), std::back_inserter(repeated));
  sheet.sprites = std::move(repeated);
  if (!sheet.frame_times.empty())
    sheet.frame_times.assign(sheet.frames(), sheet.frame_times[0] / static_cast<int>(times));
}

// Where every frame lasts the usual time, a longer one is shown several times.
void stretch_frames(Sheet& sheet, Kind kind) {
  constexpr std::size_t stretched_frames_max = 64;
  constexpr std::size_t stretched_cells_max = 256;
  const Duration usual = usual_frame_time(kind);
  const auto wanted = static_cast<std::size_t>((sheet.frame_time(0, kind) + usual / 2) / usual);
  const std::size_t times =
      std::min({wanted, stretched_frames_max / sheet.frames(), stretched_cells_max / sheet.sprites.size()});
  if (times > 1) repeat_frames(sheet, times);
}

// Moves the pictures within their cells, which grow as they must.
void paint_offset_in(Sheet& sheet) {
  const auto whole_tiles = [](int pixels) {
    return std::max(1, (pixels + Sprite::side - 1) / Sprite::side) * Sprite::side;
  };
  const Reach reach = reach_of(sheet);
  const int width = whole_tiles(reach.west + sheet.west);
  const int height = whole_tiles(reach.north + sheet.north);
  for (Sprite& sprite : sheet.sprites)
    sprite =
        sprite.part(sprite.width + sheet.west - width, sprite.height + sheet.north - height, width, height);
  sheet.west = 0;
  sheet.north = 0;
}

}  // namespace

Reach reach_of(const Sheet& sheet) {
  Reach reach;
  for (const Sprite& sprite : sheet.sprites) {
    for (int y = 0; y < sprite.height; ++y) {
      for (int x = 0; x < sprite.width; ++x) {
        if (sprite.at(x, y).is_clear()) continue;
        reach = {std::max(reach.west, sprite.width - x), std::max(reach.north, sprite.height - y)};
        break;
      }
    }
  }
  return reach;
}

Sheet classic_sheet(Sheet sheet, const ClassicUse& use) {
  const DatLayout layout = dat_layout(use.version);
  if (use.kind == Kind::outfit && !layout.has_mounts) drop_riding(sheet);
  if (use.kind == Kind::outfit && !layout.has_addons) drop_addons(sheet);
  std::ranges::for_each(sheet.sprites, dither);
  const bool has_flag = sheet.west == sheet.north && (sheet.west == 0 || sheet.west == fixed_displacement);
  if (!layout.has_any_displacement && !has_flag) paint_offset_in(sheet);
  if (use.is_animated && !layout.has_durations) stretch_frames(sheet, use.kind);
  if (use.is_animated && sheet.frames() == 1) repeat_frames(sheet, 2);
  return sheet;
}

}  // namespace tessera::art

// The size of a cell follows from that of the picture.
#include "systems/art/png_sheets.hpp"

#include "systems/art/png.hpp"
#include "systems/art/tints.hpp"

namespace tessera::art {
namespace {

constexpr int small_side = Sprite::side / 2;
constexpr int large_side = Sprite::side * 2;

struct Cutting {
  int columns = 1;  // these two: of one frame
  int rows = 1;
  int frames_across = 1;
  int frames_down = 1;

  int width(const Sprite& picture) const { return picture.width / (columns * frames_across); }
  int height(const Sprite& picture) const { return picture.height / (rows * frames_down); }

  bool fits(const Sprite& picture) const {
    if (picture.width % (columns * frames_across) != 0 || picture.height % (rows * frames_down) != 0)
      return false;
    const auto is_usual = [](int side) { return side == Sprite::side || side == large_side; };
    return (is_usual(width(picture)) && is_usual(height(picture))) ||
           (width(picture) == small_side && height(picture) == small_side);
  }

  // With fewer columns or rows than the sheet, they repeat.
  Sprite cell(const Sprite& picture, int frame, int column, int row) const {
    const int left = (frame % frames_across * columns + column % columns) * width(picture);
    const int top = (frame / frames_across * rows + row % rows) * height(picture);
    if (width(picture) != small_side) return picture.part(left, top, width(picture), height(picture));
    return Sprite::painted([&](int x, int y) { return picture.at(left + x / 2, top + y / 2); });
  }
};

// In the middle of a tile, or against the south-east corner if it is larger.
Sprite padded(const Sprite& picture) {
  const auto side = [](int own) { return own <= Sprite::side ? Sprite::side : large_side; };
  const auto margin = [&](int own) { return (side(own) - own) / (own <= Sprite::side ? 2 : 1); };
  return picture.part(-margin(picture.width), -margin(picture.height), side(picture.width),
                      side(picture.height));
}

Result<Sprite> read_tinted(const PngSheet& source) {
  const auto decode = [](const SourceFile& file) {
    return decode_png(file.bytes).or_else([&](const Error& error) -> Result<Sprite> {
      return fail("{}: {}", file.path, error.message);
    });
  };
  auto picture = decode(*source.picture);
  if (!picture || !source.tints) return picture;
  auto mask = decode(*source.tints);
  if (!mask) return mask;
  if (mask->width != picture->width || mask->height != picture->height) {
    return fail("{} is {} x {}, and the picture that it tints is {} x {}.", source.tints->path, mask->width,
                mask->height, picture->width, picture->height);
  }
  apply_tints(*picture, *mask);
  return picture;
}

}  // namespace

Result<std::vector<Sprite>> cut_png(const Entry& entry, const PngSheet& source) {
  auto picture = read_tinted(source);
  if (!picture) return tl::unexpected(picture.error());
  const int columns = static_cast<int>(entry.sheet.columns);
  const int rows = static_cast<int>(entry.sheet.rows);
  const int frames = static_cast<int>(entry.frames * entry.sheet.seats());

  std::vector<Cutting> cuttings{{columns, rows, 1, frames}, {columns, rows, frames, 1}};
  // One cell may stand for every count, liquid, hook or direction, but not for a pattern or an addon.
  const bool one_will_do = entry.sheet.cells() == 1 || entry.sheet.choice != Choice::position ||
                           entry.kind == Kind::missile || (entry.kind == Kind::outfit && rows == 1);
  if (one_will_do) cuttings.insert(cuttings.end(), {{1, 1, 1, frames}, {1, 1, frames, 1}});
  const auto fits = [&](const Cutting& cutting) { return cutting.fits(*picture); };
  if (one_will_do && frames == 1 && std::ranges::none_of(cuttings, fits) &&
      std::max(picture->width, picture->height) <= large_side)
    picture = padded(*picture);
  const auto cutting = std::ranges::find_if(cuttings, fits);
  if (cutting == cuttings.end()) {
    return fail(
        "{} is {} x {}, which is not {} x {} cells of 16, 32 or 64 pixels, such as {} x {}. "
        "Resize it, or say how it is cut with {}.",
        source.picture->path, picture->width, picture->height, columns, rows * frames, columns * Sprite::side,
        rows * frames * Sprite::side,
        entry.kind == Kind::outfit ? "`frames`, `addons` and `riding`" : "`frames` and `pattern`");
  }
  std::vector<Sprite> sprites;
  for (int frame = 0; frame < frames; ++frame) {
    for (int cell = 0; cell < columns * rows; ++cell)
      sprites.push_back(cutting->cell(*picture, frame, cell % columns, cell / columns));
  }
  return sprites;
}

Sprite lay_out(const Sheet& sheet) {
  const int columns = static_cast<int>(sheet.columns);
  const Sprite& first = sheet.sprites.at(0);
  Sprite picture{columns * first.width, static_cast<int>(sheet.sprites.size()) / columns * first.height};
  int index = 0;
  for (const Sprite& sprite : sheet.sprites) {
    picture.paste(sprite, index % columns * first.width, index / columns * first.height);
    ++index;
  }
  return picture;
}

}  // namespace tessera::art

// A sheet has the cells that a client will ask for. Where a grid has fewer, they repeat, as in OTClient.
#include "systems/net/web/art_dat_sheets.hpp"

#include "systems/art/tints.hpp"

namespace tessera::net {
namespace {

using art::Choice;
using art::Kind;

constexpr std::size_t sheet_tiles_max = 2 * art::look_sprites_max;
// An item's depth goes by its floor, which a sheet does not.
constexpr std::size_t ground_floor = 7;

struct FrameOfGrid {
  const DatGrid* grid;
  std::size_t frame;
};

struct CellOfGrid {
  FrameOfGrid of;
  std::size_t column;
  std::size_t row;
  std::size_t depth;
};

art::Sheet empty_sheet(const DatLook& look, Kind kind) {
  const DatGrid& grid = look.grids.front();
  if (kind == Kind::outfit)
    return {.columns = art::facing_names.size(),
            .rows = std::min<std::size_t>(grid.rows, 3),
            .has_riding = grid.depth > 1};
  if (kind == Kind::missile) return {.columns = 3, .rows = 3};
  if (look.is_stackable && grid.columns == 4 && grid.rows == 2)
    return {.columns = 4, .rows = 2, .choice = Choice::count};
  if (look.is_hangable) return {.columns = 3, .choice = Choice::hook};
  if (look.holds_liquid) return {.columns = 4, .rows = 2, .choice = Choice::fluid};
  return {.columns = grid.columns, .rows = grid.rows};
}

std::vector<FrameOfGrid> frames_of(const DatLook& look, Kind kind) {
  std::vector<FrameOfGrid> frames;
  for (const DatGrid& grid : look.grids) {
    for (std::size_t frame = 0; frame < (kind == Kind::missile ? 1 : grid.frames); ++frame)
      frames.push_back({&grid, frame});
    if (kind != Kind::item || !grid.swings) continue;
    for (std::size_t frame = grid.frames - 2; frame > 0; --frame) frames.push_back({&grid, frame});
  }
  return frames;
}

// Against the south-east corner.
Result<> paste_layer(art::Sprite& picture, const CellOfGrid& cell, std::size_t layer, Spr& spr) {
  const DatGrid& grid = *cell.of.grid;
  std::size_t index = cell.of.frame * grid.depth + cell.depth % grid.depth;
  index = (index * grid.rows + cell.row % grid.rows) * grid.columns + cell.column % grid.columns;
  index = (index * grid.layers + layer) * grid.height * grid.width;
  for (std::size_t tile = 0; tile < grid.height * grid.width; ++tile) {
    const auto sprite = spr.sprite(grid.ids.at(index + tile));
    if (!sprite) return tl::unexpected(sprite.error());
    picture.paste(*sprite, picture.width - static_cast<int>(tile % grid.width + 1) * art::Sprite::side,
                  picture.height - static_cast<int>(tile / grid.width + 1) * art::Sprite::side);
  }
  return {};
}

// An outfit's second layer is its mask. Any other's layers lie on one another.
Result<art::Sprite> draw_cell(const art::Sprite& blank, const CellOfGrid& cell, Kind kind, Spr& spr) {
  art::Sprite picture = blank;
  const std::size_t layers = cell.of.grid->layers;
  for (std::size_t layer = 0; layer < (kind == Kind::outfit ? 1 : layers); ++layer) {
    if (auto pasted = paste_layer(picture, cell, layer, spr); !pasted) return tl::unexpected(pasted.error());
  }
  if (kind != Kind::outfit || layers == 1) return picture;
  art::Sprite mask = blank;
  if (auto pasted = paste_layer(mask, cell, 1, spr); !pasted) return tl::unexpected(pasted.error());
  art::apply_tints(picture, mask);
  return picture;
}

void take_flags(art::Sheet& sheet, const DatLook& look) {
  sheet.west = look.west;
  sheet.north = look.north;
  sheet.elevation = look.elevation;
  if (const int index = look.minimap_colour; index > 0 && index < 6 * 6 * 6)
    sheet.minimap_colour = 51 * (index / 36 << 16 | index / 6 % 6 << 8 | index % 6);
}

}  // namespace

Result<art::Sheet> sheet_of(const DatLook& look, Kind kind, Spr& spr) {
  art::Sheet sheet = empty_sheet(look, kind);
  take_flags(sheet, look);
  const std::vector<FrameOfGrid> frames = frames_of(look, kind);
  const bool never_stands = kind == Kind::outfit && look.always_moves;
  if (look.grids.size() > 1 || never_stands) sheet.idle_frames = look.grids.front().frames;
  for (const auto& [grid, frame] : frames) {
    const Duration usual =
        never_stands ? Duration(1s) / static_cast<int>(grid->frames) : art::usual_frame_time(kind);
    sheet.frame_times.push_back(grid->frame_times.empty() ? usual : grid->frame_times.at(frame));
  }

  const std::size_t width = std::max(look.grids.front().width, look.grids.back().width);
  const std::size_t height = std::max(look.grids.front().height, look.grids.back().height);
  if (const std::size_t tiles = width * height * sheet.cells() * sheet.seats() * frames.size();
      tiles > sheet_tiles_max)
    return fail("its cells have {} tiles in all, and the limit is {}", tiles, sheet_tiles_max);
  const art::Sprite blank{static_cast<int>(width) * art::Sprite::side,
                          static_cast<int>(height) * art::Sprite::side};
  for (std::size_t seat = 0; seat < sheet.seats(); ++seat) {
    for (const FrameOfGrid& frame : frames) {
      for (std::size_t index = 0; index < sheet.cells(); ++index) {
        const CellOfGrid cell{frame, index % sheet.columns, index / sheet.columns,
                              kind == Kind::item ? ground_floor : seat};
        auto picture = draw_cell(blank, cell, kind, spr);
        if (!picture) return tl::unexpected(picture.error());
        sheet.sprites.push_back(std::move(*picture));
      }
    }
  }
  return sheet;
}

}  // namespace tessera::net

// Sheets as protocol/native/art.proto has them.
#include "protocol/native/art.pb.h"
#include "systems/net/fluids.hpp"
#include "systems/net/web/art_gallery.hpp"

namespace tessera::net {
namespace {

namespace v1 = native::v1;

static_assert(static_cast<int>(art::Choice::count) == v1::Sheet::BY_COUNT &&
              static_cast<int>(art::Choice::fluid) == v1::Sheet::BY_FLUID &&
              static_cast<int>(art::Choice::hook) == v1::Sheet::BY_HOOK);

void put_sheet(v1::Sheet& out, const art::Sheet& sheet, art::Kind kind) {
  out.set_width(sheet.sprites.at(0).width);
  out.set_height(sheet.sprites.at(0).height);
  out.set_columns(sheet.columns);
  out.set_rows(sheet.rows);
  out.set_choice(static_cast<v1::Sheet::Choice>(sheet.choice));
  for (std::size_t frame = 0; frame < sheet.frames(); ++frame)
    out.add_frame_ms(sheet.frame_time(frame, kind) / 1ms);
  if (kind == art::Kind::outfit) out.set_idle_frames(sheet.idle_frames);
  out.set_has_riding_frames(sheet.has_riding);
  out.set_west(sheet.west);
  out.set_north(sheet.north);
  out.set_elevation(sheet.elevation.value_or(0));
  if (sheet.minimap_colour) out.set_minimap_colour(*sheet.minimap_colour);
  std::string& pixels = *out.mutable_pixels();
  for (const art::Sprite& sprite : sheet.sprites)
    pixels.append(std::bit_cast<const char*>(sprite.pixels.data()), std::span(sprite.pixels).size_bytes());
}

}  // namespace

std::string encode_art_index(const Gallery& gallery) {
  v1::ArtIndex index;
  index.set_edition(gallery.edition());
  index.set_items_per_page(items_per_page);
  for (int fluid = 0; fluid <= static_cast<int>(Fluid::swamp); ++fluid)
    index.add_fluid_cells(fluid_colour(fluid_byte(static_cast<Fluid>(fluid))));
  return index.SerializeAsString();
}

std::string encode_art_page(Gallery& gallery, ArtPageId page, art::Painter& painter) {
  const int looks = page.kind == art::Kind::item ? items_per_page : 1;
  v1::ArtPage message;
  for (int look = page.number * looks; look < (page.number + 1) * looks; ++look) {
    const auto sheet = gallery.draw(page.kind, look, painter);
    if (!sheet) continue;
    v1::Sheet& out = *message.add_sheets();
    out.set_look(look);
    put_sheet(out, *sheet, page.kind);
  }
  return message.SerializeAsString();
}

}  // namespace tessera::net

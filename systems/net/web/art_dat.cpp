#include "systems/net/web/art_dat.hpp"

#include <algorithm>

#include "protocol/classic/reader.hpp"

namespace tessera::net {
namespace {

using art::DatFlag;

constexpr std::uint8_t end_of_flags = 0xFF;
// No version has a flag between these two.
constexpr std::uint8_t last_plain_flag = 38;
constexpr std::uint8_t usable_flag = 0xFE;

int first_number(art::Kind kind) { return kind == art::Kind::item ? 100 : 1; }

void skip_market_data(classic::Reader& in) {
  in.take(6);
  in.take(in.get<std::uint16_t>());
  in.take(4);
}

void read_flag(classic::Reader& in, std::uint8_t byte, const art::DatLayout& layout, DatLook& look) {
  const auto is = [&](auto... flags) { return ((byte == layout.byte_of(flags)) || ...); };
  // Editors write one to the east or south as a negative number, which a Sheet cannot say.
  const auto displacement = [&] {
    return layout.has_any_displacement ? std::max<int>(0, static_cast<std::int16_t>(in.get<std::uint16_t>()))
                                       : art::fixed_displacement;
  };
  if (is(DatFlag::stackable)) look.is_stackable = true;
  if (is(DatFlag::hangable)) look.is_hangable = true;
  if (is(DatFlag::vessel, DatFlag::splash)) look.holds_liquid = true;
  if (is(DatFlag::always_moves)) look.always_moves = true;
  if (is(DatFlag::elevation)) look.elevation = in.get<std::uint16_t>();
  if (is(DatFlag::minimap)) look.minimap_colour = in.get<std::uint16_t>();
  if (is(DatFlag::displacement)) {
    look.west = displacement();
    look.north = displacement();
  }
  if (is(DatFlag::ground, DatFlag::writable, DatFlag::readable, DatFlag::help, DatFlag::slot,
         DatFlag::action))
    in.take(2);
  if (is(DatFlag::light)) in.take(4);
  if (layout.market_flag != 0 && byte == layout.market_flag) skip_market_data(in);
}

void read_durations(classic::Reader& in, DatGrid& grid) {
  in.take(1);
  grid.swings = static_cast<std::int32_t>(in.get<std::uint32_t>()) < 0;
  in.take(1);
  while (grid.frame_times.size() < grid.frames) {
    const std::int64_t least = in.get<std::uint32_t>();
    grid.frame_times.emplace_back(std::max<std::int64_t>(1, (least + in.get<std::uint32_t>()) / 2));
  }
}

Result<DatGrid> read_dat_grid(classic::Reader& in, const art::DatLayout& layout) {
  DatGrid grid;
  in.u8(grid.width);
  in.u8(grid.height);
  if (grid.width > 1 || grid.height > 1) in.take(1);
  in.u8(grid.layers);
  in.u8(grid.columns);
  in.u8(grid.rows);
  if (layout.has_depth) in.u8(grid.depth);
  in.u8(grid.frames);
  if (layout.has_durations && grid.frames > 1) read_durations(in, grid);
  const std::size_t count =
      grid.width * grid.height * grid.layers * grid.columns * grid.rows * grid.depth * grid.frames;
  if (count > art::look_sprites_max)
    return fail("has {} sprites, and the limit is {}", count, art::look_sprites_max);
  grid.ids.resize(count);
  for (std::uint32_t& id : grid.ids)
    id = layout.has_wide_sprite_ids ? in.get<std::uint32_t>() : in.get<std::uint16_t>();
  return grid;
}

// An error reads on from the look's name.
Result<DatLook> read_dat_look(classic::Reader& in, art::Kind kind, const art::DatLayout& layout) {
  DatLook look;
  for (auto byte = in.get<std::uint8_t>(); byte != end_of_flags && !in.error();
       byte = in.get<std::uint8_t>()) {
    if (byte > last_plain_flag && byte != usable_flag) return fail("has the unknown flag {}", byte);
    read_flag(in, byte, layout, look);
  }
  const bool has_groups = kind == art::Kind::outfit && layout.has_frame_groups;
  const int groups = has_groups ? in.get<std::uint8_t>() : 1;
  if (groups > 2) return fail("has {} groups of frames, and the limit is 2", groups);
  for (int group = 0; group < groups; ++group) {
    const bool stands = has_groups && in.get<std::uint8_t>() == 0;
    auto grid = read_dat_grid(in, layout);
    if (!grid) return tl::unexpected(grid.error());
    if (!grid->ids.empty())
      look.grids.insert(stands ? look.grids.begin() : look.grids.end(), std::move(*grid));
  }
  if (in.error()) return fail("is cut short");
  return look;
}

}  // namespace

Result<Dat> Dat::read(classic::ByteView bytes, const art::DatLayout& layout) {
  classic::Reader in(bytes);
  in.take(4);
  std::array<int, art::kinds.size()> lasts{};
  for (int& last : lasts) in.u16(last);
  if (in.error()) return fail("its header is cut short");
  Dat dat;
  for (const art::Kind kind : art::kinds) {
    const auto index = static_cast<std::size_t>(kind);
    for (int number = first_number(kind); number <= lasts.at(index); ++number) {
      auto look = read_dat_look(in, kind, layout);
      if (!look) return fail("{} {} {}", art::noun_of(kind), number, look.error().message);
      dat.looks_.at(index).push_back(std::move(*look));
    }
  }
  if (!in.done()) return fail("{} bytes follow its last missile", in.rest().size());
  return dat;
}

const DatLook* Dat::find(art::Kind kind, int number) const {
  const std::vector<DatLook>& all = looks_.at(static_cast<std::size_t>(kind));
  const int index = number - first_number(kind);
  return index >= 0 && index < std::ssize(all) && !all[index].grids.empty() ? &all[index] : nullptr;
}

}  // namespace tessera::net

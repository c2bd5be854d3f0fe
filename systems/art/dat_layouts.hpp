// How Tibia.dat and Tibia.spr differ between client versions.
#pragma once

#include <array>
#include <cstdint>

namespace tessera::art {

inline constexpr int version_min = 740;
inline constexpr int version_max = 1098;

enum class DatFlag : std::uint8_t {
  ground,  // [slowness: u16]
  border,
  bottom,
  top,
  container,
  stackable,
  used_first,  // a click uses it, whatever lies on it
  vessel,
  splash,
  blocks_walking,
  fixed,
  blocks_missiles,
  blocks_paths,
  portable,
  light,      // [level: u16][colour: u16]
  elevation,  // [pixels: u16]
  minimap,    // [colour: u16]
  opaque,     // nothing below it need be drawn
  tool,       // the client asks what to use it on
  writable,   // [characters: u16]
  readable,   // [characters: u16]
  hangable,
  hook_south,
  hook_east,
  rotatable,
};

struct DatLayout {
  int since = 0;
  std::array<std::uint8_t, 25> flags{};  // the byte of each DatFlag
  bool has_depth = false;                // a grid has a third size
  bool has_wide_sprite_ids = false;      // u32, else u16
  bool has_durations = false;            // of each frame
  std::uint8_t market_flag = 0;          // or 0, before there was a market
  std::uint8_t charges_flag = 0;         // or 0, where items show none
  bool has_frame_groups = false;         // an outfit's standing and walking are apart

  std::uint8_t byte_of(DatFlag flag) const { return flags.at(static_cast<std::size_t>(flag)); }
};

// `version` is at least version_min.
constexpr DatLayout dat_layout(int version) {
  // Before 7.55 borders and walls are one layer.
  constexpr std::array<DatLayout, 5> eras{{
      {740, {0, 1, 1, 2, 3, 4, 6, 9, 10, 11, 12, 13, 14, 15, 16, 19, 22, 18, 5, 7, 8, 25, 26, 27, 23}},
      {755, {0, 1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16, 21, 25, 28, 30, 7, 8, 9, 17, 18, 19, 20}},
      {780, {0, 1, 2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16, 17, 22, 26, 29, 31, 7, 9, 10, 18, 19, 20, 21}},
      {860, {0, 1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16, 21, 25, 28, 30, 7, 8, 9, 17, 18, 19, 20}},
      {1000, {0, 1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 17, 22, 26, 29, 31, 7, 8, 9, 18, 19, 20, 21}},
  }};
  DatLayout layout;
  for (const DatLayout& era : eras) {
    if (era.since <= version) layout = era;
  }
  layout.has_depth = version >= 755;
  if (version >= 780 && version < 860) layout.charges_flag = 8;
  if (version >= 940) layout.market_flag = version >= 1000 ? 34 : 33;
  layout.has_wide_sprite_ids = version >= 960;
  layout.has_durations = version >= 1050;
  layout.has_frame_groups = version >= 1057;
  return layout;
}

}  // namespace tessera::art

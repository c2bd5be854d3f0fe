// Tibia.dat and Tibia.spr, and how they differ between client versions. All numbers are little-endian.
//
//   Tibia.dat  [signature][last item, outfit, effect and missile id: u16 each], then for each thing
//              [flags, some with values][FF][grid]. Items start at 100, the others at 1.
//   groups     in place of an outfit's grid: [count], then for each [0 standing, 1 walking][grid]
//   grid       [width][height][if either is over 1, the pixels that it reaches][layers][columns][rows][depth]
//              [frames][durations][sprite ids]. The ids run by frame, depth, row, column and layer, and
//              within a picture row by row from its south-east tile.
//   durations  [in step with others of its kind: u8][loops, 0 for ever: u32][first frame: u8], then for each
//              frame [least and most ms: u32 each]
//   Tibia.spr  [signature][count][offset of each sprite: u32], then for each [colour key: 3][size: u16]
//              and runs of [clear pixels: u16][painted pixels: u16][red, green and blue of each]
#pragma once

#include <array>
#include <cstdint>

namespace tessera::art {

inline constexpr int version_min = 740;
inline constexpr int version_max = 1098;
inline constexpr int fixed_displacement = 8;
// More, and OTClient refuses the whole file.
inline constexpr std::size_t look_sprites_max = 4096;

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
  displacement,  // [west: u16][north: u16]
  // These four are read, but never written.
  always_moves,
  help,    // [topic: u16]
  slot,    // [slot: u16]
  action,  // [what a click does: u16]
};

struct DatLayout {
  int since = 0;
  std::array<std::uint8_t, 30> flags{};  // the byte of each DatFlag
  bool has_depth = false;                // a grid has a third size
  bool has_any_displacement = false;     // else the flag has no values, and means 8 and 8
  bool has_addons = false;
  bool has_mounts = false;
  bool has_wide_sprite_ids = false;  // u32, else u16
  bool has_durations = false;        // of each frame
  std::uint8_t market_flag = 0;      // or 0, before there was a market
  std::uint8_t charges_flag = 0;     // or 0, where items show none
  bool has_frame_groups = false;     // an outfit's standing and walking are apart
  bool has_alpha = false;            // a painted pixel has a fourth byte; only in edited clients

  std::uint8_t byte_of(DatFlag flag) const { return flags.at(static_cast<std::size_t>(flag)); }
};

// `version` is at least version_min.
constexpr DatLayout dat_layout(int version) {
  // Before 7.55 borders and walls are one layer.
  constexpr std::array<DatLayout, 5> eras{{
      {740, {0,  1,  1,  2, 3, 4, 6,  9,  10, 11, 12, 13, 14, 15, 16,
             19, 22, 18, 5, 7, 8, 25, 26, 27, 23, 20, 28, 29, 32, 34}},
      {755, {0,  1,  2,  3, 4, 5, 6,  10, 11, 12, 13, 14, 15, 16, 21,
             25, 28, 30, 7, 8, 9, 17, 18, 19, 20, 24, 27, 29, 32, 34}},
      {780, {0,  1,  2,  3, 4, 5,  6,  11, 12, 13, 14, 15, 16, 17, 22,
             26, 29, 31, 7, 9, 10, 18, 19, 20, 21, 25, 28, 30, 33, 35}},
      {860, {0,  1,  2,  3, 4, 5, 6,  10, 11, 12, 13, 14, 15, 16, 21,
             25, 28, 30, 7, 8, 9, 17, 18, 19, 20, 24, 27, 29, 32, 34}},
      {1000, {0,  1,  2,  3, 4, 5, 6,  10, 11, 12, 13, 14, 15, 17, 22,
              26, 29, 31, 7, 8, 9, 18, 19, 20, 21, 25, 28, 30, 33, 35}},
  }};
  DatLayout layout;
  for (const DatLayout& era : eras) {
    if (era.since <= version) layout = era;
  }
  layout.has_depth = version >= 755;
  layout.has_any_displacement = version >= 755;
  layout.has_addons = version >= 780;
  layout.has_mounts = version >= 870;
  if (version >= 780 && version < 860) layout.charges_flag = 8;
  if (version >= 940) layout.market_flag = version >= 1000 ? 34 : 33;
  layout.has_wide_sprite_ids = version >= 960;
  layout.has_durations = version >= 1050;
  layout.has_frame_groups = version >= 1057;
  return layout;
}

}  // namespace tessera::art

// Reads an OTBM map and hands over its tiles one at a time, so that a map of any size takes little memory.
//
//   root        [version: u32][width: u16][height: u16][items.otb major: u32][minor: u32]
//    map 2      any of [key: u8][text]
//     area 4    [position]
//      tile 5   [dx: u8][dy: u8], then any of [3][flags: u32] and [9][item id: u16]
//      tile 14  the same, with [house: u32] after dy
//       item 6  [id: u16], then any of [key: u8][value]; its children are its contents
//     towns 12, each 13      [id: u32][name: text][position]
//     waypoints 15, each 16  [name: text][position]
//
// A position is [x: u16][y: u16][z: u8]. Texts are given as the file's own bytes.
#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "server/world/position.hpp"
#include "systems/maps/formats/node_reader.hpp"

namespace tessera::formats {

inline constexpr std::uint32_t otbm_version_max = 3;
inline constexpr std::size_t otbm_nesting_max = 64;
inline constexpr std::size_t otbm_tile_items_max = 1'000'000;  // contents included

// What few items have.
struct OtbmDetails {
  std::optional<int> count;  // of a pile, or the number of a liquid
  std::optional<int> charges;
  std::optional<int> action;
  std::optional<int> unique;
  std::optional<int> depot;
  std::optional<int> door;
  std::optional<Position> destination;
  std::optional<std::string> text;
  std::string writer;
  std::string description;
};

struct OtbmItem {
  std::uint16_t id = 0;
  std::uint8_t depth = 0;  // 0 on the tile itself; else it is in the last item of one less
  std::unique_ptr<OtbmDetails> details;
};

struct OtbmTile {
  static constexpr std::uint32_t protection = 1;
  static constexpr std::uint32_t no_pvp = 4;
  static constexpr std::uint32_t no_logout = 8;
  static constexpr std::uint32_t pvp = 16;

  Position position;  // not always a valid one
  std::uint32_t flags = 0;
  std::optional<std::uint32_t> house;
  std::vector<OtbmItem> items;  // in the file's order
};

struct OtbmPlace {
  std::uint32_t id = 0;  // of a town
  std::string name;
  Position position;
};

// All but the tiles.
struct Otbm {
  std::uint32_t version = 0;
  std::uint16_t width = 0;
  std::uint16_t height = 0;
  std::uint32_t items_major = 0;
  std::uint32_t items_minor = 0;
  std::optional<std::string> spawn_file;
  std::optional<std::string> house_file;
  std::optional<std::string> npc_file;
  std::vector<OtbmPlace> towns;
  std::vector<OtbmPlace> waypoints;
};

// By item id: the piles and holders of liquid. In version 0 a bare count follows their id.
using CountedTypes = std::bitset<65536>;

// `visit` sees only whole tiles, but may have seen some by the time a fault is found.
Result<Otbm> read_otbm(ByteSource source, const CountedTypes& counted,
                       const std::function<void(const OtbmTile&)>& visit);

}  // namespace tessera::formats

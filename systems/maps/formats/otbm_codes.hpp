// The numbers of an OTBM map's nodes and attributes.
#pragma once

#include <cstdint>

namespace tessera::formats {

enum class Node : std::uint8_t {
  map = 2,
  area = 4,
  tile = 5,
  item = 6,
  towns = 12,
  town = 13,
  house_tile = 14,
  waypoints = 15,
  waypoint = 16
};

enum class MapKey : std::uint8_t { spawn_file = 11, house_file = 13, npc_file = 23 };
enum class TileKey : std::uint8_t { flags = 3, item = 9 };

enum class ItemKey : std::uint8_t {
  action = 4,
  unique = 5,
  text = 6,
  description = 7,
  destination = 8,
  depot = 10,
  rune_charges = 12,
  door = 14,
  count = 15,
  duration = 16,
  decaying = 17,
  written_at = 18,
  writer = 19,
  sleeper = 20,
  sleep_start = 21,
  charges = 22,
  named = 128
};

}  // namespace tessera::formats

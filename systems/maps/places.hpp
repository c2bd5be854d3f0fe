// The named places of a map: attributes of the world entity. They come from the pack at each boot.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Town {
  std::uint32_t id = 0;
  std::string name;
  Position temple;
};
TESSERA_STRUCT(Town, id, name, temple)

// New characters start at the temple of the first.
struct Towns {
  static constexpr Traits traits{.saved = false};
  std::vector<Town> all;
};
TESSERA_ATTRIBUTE(Towns, all)

struct Waypoint {
  std::string name;
  Position position;
};
TESSERA_STRUCT(Waypoint, name, position)

struct Waypoints {
  static constexpr Traits traits{.saved = false};
  std::vector<Waypoint> all;
};
TESSERA_ATTRIBUTE(Waypoints, all)

struct House {
  std::uint32_t id = 0;
  std::string name;
  Position entry;
  std::uint32_t town = 0;  // may name no town
  std::int64_t rent = 0;
  bool is_guildhall = false;
};
TESSERA_STRUCT(House, id, name, entry, town, rent, is_guildhall)

struct Houses {
  static constexpr Traits traits{.saved = false};
  std::vector<House> all;
};
TESSERA_ATTRIBUTE(Houses, all)

struct SpawnChoice {
  PrefabId creature;
  Ranged<0, 100> chance = 100;
};
TESSERA_STRUCT(SpawnChoice, creature, chance)

// Where one monster or NPC belongs.
struct SpawnPoint {
  Position position;
  std::vector<SpawnChoice> choices;
  Duration interval = 60s;
  Position centre;  // of its area
  int radius = 0;
};
TESSERA_STRUCT(SpawnPoint, position, choices, interval, centre, radius)

struct SpawnPoints {
  static constexpr Traits traits{.saved = false};
  std::vector<SpawnPoint> all;
};
TESSERA_ATTRIBUTE(SpawnPoints, all)

}  // namespace tessera

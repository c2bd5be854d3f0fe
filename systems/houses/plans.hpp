// What the map says of each house. It is worked out at each boot and after an edit; play never changes it.
#pragma once

#include "server/world/world.hpp"
#include "systems/maps/zones.hpp"

namespace tessera {

using HouseId = std::uint32_t;

// On a thing of the map: it states a house, whose entry is that tile.
struct HouseEntry {
  std::uint32_t house = 0;
  std::string name;
  std::uint32_t town = 0;
  Ranged<0, 2'000'000'000> rent = 0;
  bool is_guildhall = false;
};
TESSERA_ATTRIBUTE(HouseEntry, house, name, town, rent, is_guildhall)

struct HousePlan {
  std::uint32_t id = 0;
  std::string name;
  std::int64_t rent = 0;
  bool is_guildhall = false;
  std::optional<Position> exit;  // in no house
  std::vector<Position> tiles;   // in order
  std::vector<Position> beds;
};
TESSERA_STRUCT(HousePlan, id, name, rent, is_guildhall, exit, tiles, beds)

// On the world: the houses that have tiles, by id.
struct HousePlans {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<HousePlan> all;
};
TESSERA_ATTRIBUTE(HousePlans, all)

// Null if the map has no such house.
inline const HousePlan* plan_of(const World& world, HouseId house) {
  const auto* plans = world.root().get<HousePlans>();
  if (plans == nullptr) return nullptr;
  const auto found = std::ranges::lower_bound(plans->all, house, {}, &HousePlan::id);
  return found != plans->all.end() && found->id == house ? &*found : nullptr;
}

inline std::optional<HouseId> house_at(const World& world, const Place& place) {
  const auto* zone = place.is_tile() ? world.at(place.position).get<HouseZone>() : nullptr;
  return zone != nullptr ? std::optional(zone->house) : std::nullopt;
}

}  // namespace tessera

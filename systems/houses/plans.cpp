// Finds the tiles, the beds and the exit of each house on the map.
#include "systems/houses/plans.hpp"

#include <map>
#include <set>

#include "server/content/pack.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/replanning.hpp"
#include "systems/maps/yaml_maps.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/direction.hpp"
#include "systems/movement/terrain.hpp"

using namespace tessera;

namespace {

bool can_be_an_exit(const Tile& tile) {
  return tile.has<Ground>() && !tile.has<BlocksWalking>() && !tile.has<HouseZone>();
}

// The entry; failing that a tile beside a door, the temple, or a tile beside any part of the house.
std::optional<Position> exit_of(const World& world, const House& house, std::span<const Position> tiles) {
  if (can_be_an_exit(world.at(house.entry))) return house.entry;
  const auto beside = [&](bool needs_door) -> std::optional<Position> {
    for (const Position at : tiles) {
      if (needs_door && !world.at(at).has<Door>()) continue;
      for (const Direction side : std::span(directions).first(4)) {
        if (can_be_an_exit(world.at(at + offset(side)))) return at + offset(side);
      }
    }
    return std::nullopt;
  };
  if (const auto doorstep = beside(true)) return doorstep;
  std::vector<Town> towns = world.root().get_or<Towns>().all;
  std::ranges::stable_partition(towns, [&](const Town& town) { return town.id == house.town; });
  for (const Town& town : towns) {
    if (can_be_an_exit(world.at(town.temple))) return town.temple;
  }
  return beside(false);
}

using TilesByHouse = std::map<HouseId, std::vector<Position>>;

TilesByHouse house_tiles_of(const World& world) {
  TilesByHouse all;
  for (const Entity zone : world.all_with(type_of<HouseZone>())) {
    const Place place = world[zone].place();
    if (const auto house = house_at(world, place)) all[*house].push_back(place.position);
  }
  for (auto& [house, tiles] : all) {
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  }
  return all;
}

// Another format's loader judges its own houses.
void check_stated_houses(Pack& pack, const TilesByHouse& tiles, const std::map<HouseId, House>& known) {
  std::set<HouseId> entered;
  for (const auto& [blueprint, source] : pack.services.get<YamlMaps>().things) {
    const View thing = pack.world->view(blueprint);
    std::vector<std::string> faults;
    if (const auto* zone = thing.get<HouseZone>()) {
      if (!known.contains(zone->house))
        faults.push_back(fmt::format("house {} has no house_entry, so no name or rent.", zone->house));
      if (!thing.has<ProtectionZone>())
        faults.push_back(fmt::format("the zone of house {} lacks protection_zone: true.", zone->house));
    }
    if (const auto* entry = thing.get<HouseEntry>()) {
      if (!tiles.contains(entry->house))
        faults.push_back(fmt::format("house {} has no tile: no house_zone names it.", entry->house));
      if (!entered.insert(entry->house).second)
        faults.push_back(fmt::format("house {} has another house_entry; only one counts.", entry->house));
    }
    for (std::string& fault : faults) pack.faults.warning(source.file, source.line, std::move(fault));
  }
}

// The first of each id counts.
std::map<HouseId, House> add_entered(const World& world, Houses& houses) {
  std::map<HouseId, House> known;
  for (const House& house : houses.all) known.emplace(house.id, house);
  for (const Entity thing : world.all_with(type_of<HouseEntry>())) {
    const HouseEntry entry = world[thing].get_or<HouseEntry>();
    const Position at = world[thing].place().position;
    const House house{entry.house, entry.name, at, entry.town, entry.rent, entry.is_guildhall};
    if (known.emplace(house.id, house).second) houses.all.push_back(house);
  }
  return known;
}

HousePlans plans_for(const World& world, TilesByHouse tiles, std::map<HouseId, House> known) {
  HousePlans plans;
  plans.all.reserve(tiles.size());
  for (auto& [id, own] : tiles) {
    const House& house = known[id];
    HousePlan plan{id, house.name.empty() ? fmt::format("House {}", id) : house.name,
                   std::max<std::int64_t>(house.rent, 0), house.is_guildhall, exit_of(world, house, own)};
    std::ranges::copy_if(own, std::back_inserter(plan.beds),
                         [&](Position at) { return world.at(at).has<Bed>(); });
    plan.tiles = std::move(own);
    plans.all.push_back(std::move(plan));
  }
  return plans;
}

}  // namespace

Result<> ReplanHouses::run(Transaction& transaction) const {
  const World& world = transaction.world();
  Houses houses = listed;
  HousePlans plans = plans_for(world, house_tiles_of(world), add_entered(world, houses));
  return transaction.run({Set{world.root(), std::move(houses)}, Set{world.root(), std::move(plans)}});
}

TESSERA_PACK_LOADER(house_plans, verify) {
  const World& world = *pack.world;
  TilesByHouse tiles = house_tiles_of(world);
  Houses houses = world.root().get_or<Houses>();
  const std::size_t listed = houses.all.size();
  std::map<HouseId, House> known = add_entered(world, houses);
  check_stated_houses(pack, tiles, known);
  if (houses.all.size() > listed) pack.builder->set(std::move(houses));
  if (!tiles.empty()) pack.builder->set(plans_for(world, std::move(tiles), std::move(known)));
}

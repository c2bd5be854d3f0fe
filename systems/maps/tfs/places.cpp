// The towns, waypoints and houses of a TFS map, as attributes of the world.
#include "systems/maps/places.hpp"

#include <set>

#include "systems/maps/tfs/map.hpp"
#include "systems/maps/tfs/map_source.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::tfs {
namespace {

void load_towns(Pack& pack, const LoadedMap& map) {
  const auto warn = [&](std::string message) {
    pack.faults.warning(map.file.string(), 0, std::move(message));
  };
  Towns towns;
  std::set<std::uint32_t> ids;
  Value facts = Value::list();
  for (const formats::OtbmPlace& place : map.header.towns) {
    Town town{place.id, decode_stored(place.name), place.position};
    Value fact = write_value(town);
    fact.set("temple", position_fact(town.temple));
    facts.push(std::move(fact));
    if (!map.tiles.contains(town.temple)) {
      warn(fmt::format("at {}: there is no tile for the temple of \"{}\".", town.temple, town.name));
    }
    if (ids.insert(town.id).second) {
      towns.all.push_back(std::move(town));
    } else {
      warn(fmt::format("the town \"{}\" repeats the id {}, and is left out.", town.name, town.id));
    }
  }
  pack.facts.set("towns", std::move(facts));
  if (towns.all.empty() && !pack.world->root().has<Towns>()) {
    warn(
        "it has no town, so there is no temple for new characters. A pack.yaml can give one: see "
        "docs/tfs-packs.md.");
  }
  set_unless_given(pack, std::move(towns));
}

void load_waypoints(Pack& pack, const LoadedMap& map) {
  Waypoints waypoints;
  Value facts = Value::list();
  for (const formats::OtbmPlace& place : map.header.waypoints) {
    waypoints.all.push_back({decode_stored(place.name), place.position});
    Value fact = write_value(waypoints.all.back());
    fact.set("position", position_fact(place.position));
    facts.push(std::move(fact));
  }
  pack.facts.set("waypoints", std::move(facts));
  set_unless_given(pack, std::move(waypoints));
}

House read_house(const XmlFile& file, Tag element, std::uint32_t id) {
  const auto number = [&](std::string_view key, Bounds bounds = {}) {
    return file.number(element, key, bounds).value_or(0);
  };
  return {.id = id,
          .name = std::string(text_of(element, "name").value_or("")),
          .entry = {number("entryx", {0, Position::xy_max}), number("entryy", {0, Position::xy_max}),
                    number("entryz", {0, Position::z_max})},
          .town = static_cast<std::uint32_t>(number("townid")),
          .rent = number("rent"),
          .is_guildhall = file.flag(element, "guildhall").value_or(false)};
}

void check_house(const XmlFile& file, Tag element, const House& house, const LoadedMap& map,
                 const Towns& towns) {
  if (!map.houses.contains(house.id))
    file.warn(element, fmt::format("house {} has no tile on the map.", house.id));
  if (!map.tiles.contains(house.entry)) {
    file.warn(element,
              fmt::format("the entry of house {} is at {}, where there is no tile.", house.id, house.entry));
  }
  if (std::ranges::count(towns.all, house.town, &Town::id) == 0) {
    file.warn(element,
              fmt::format("house {} is in town {}, which the map does not have.", house.id, house.town));
  }
}

void load_houses(Pack& pack, const LoadedMap& map) {
  const auto path = find_side_file(pack, map, map.header.house_file, "-house.xml");
  pack.services.get<MapSource>().houses =
      path.value_or(side_file_to_be(map, map.header.house_file, "-house.xml"));
  const auto file = path ? XmlFile::read(pack.faults, pack.to_read(*path), "houses") : std::nullopt;
  if (path && !file) return;
  const auto elements = children_named(file ? file->root() : Tag(), "house");
  const auto towns = pack.world->root().get_or<Towns>();
  Houses houses;
  std::set<std::uint32_t> ids;
  for (const Tag element : elements) {
    const auto id = file->number(element, text_of(element, "houseid") ? "houseid" : "id");
    if (!id) {
      file->warn(element, "a house without a houseid is left out.");
    } else if (!ids.insert(*id).second) {
      file->warn(element, fmt::format("house {} comes twice; the first counts.", *id));
    } else {
      houses.all.push_back(read_house(*file, element, *id));
      check_house(*file, element, houses.all.back(), map, towns);
    }
  }
  for (const auto& [id, tile] : map.houses) {
    if (ids.contains(id)) continue;
    pack.faults.warning(
        map.file.string(), 0,
        fmt::format("at {}: house {} is in no house file, so it has no name or entry.", tile, id));
    houses.all.push_back({.id = id});
  }
  set_fact(pack, "houses", elements.size());
  set_unless_given(pack, std::move(houses));
}

}  // namespace

void load_places(Pack& pack, const LoadedMap& map) {
  load_towns(pack, map);
  load_waypoints(pack, map);
  load_houses(pack, map);
}

}  // namespace tessera::tfs

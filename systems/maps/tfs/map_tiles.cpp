// Puts the tiles of an OTBM file into the world.
#include "server/base/progress.hpp"
#include "systems/maps/tfs/map.hpp"
#include "systems/maps/tfs/map_census.hpp"
#include "systems/maps/tfs/map_items.hpp"
#include "systems/maps/zones.hpp"
#include "systems/things/layers.hpp"

namespace tessera::tfs {
namespace {

using formats::OtbmItem;
using formats::OtbmTile;

constexpr std::uint32_t zone_flags =
    OtbmTile::protection | OtbmTile::no_pvp | OtbmTile::no_logout | OtbmTile::pvp;

struct Zone {
  std::uint32_t flags = 0;
  std::optional<std::uint32_t> house;

  auto operator<=>(const Zone&) const = default;
};

// Of the three zones that rule on fighting, the safest counts.
PrefabId zone_prefab(Prefabs& prefabs, const Zone& zone) {
  std::string name = "zone";
  Attributes attributes;
  attributes.set(layers::zone);
  const auto add = [&](std::string_view word, Attribute attribute) {
    name += word;
    attributes.set(std::move(attribute));
  };
  if (zone.house) add(fmt::format(" house {}", *zone.house), HouseZone{*zone.house});
  if (zone.house || (zone.flags & OtbmTile::protection) != 0) {
    add(" protection", ProtectionZone{});
  } else if ((zone.flags & OtbmTile::no_pvp) != 0) {
    add(" no-pvp", NoPvpZone{});
  } else if ((zone.flags & OtbmTile::pvp) != 0) {
    add(" pvp", PvpZone{});
  }
  if ((zone.flags & OtbmTile::no_logout) != 0) add(" no-logout", NoLogoutZone{});
  if (const auto known = prefabs.find(name)) return *known;
  const PrefabId prefab = prefabs.declare(name);
  prefabs.define(prefab, std::move(attributes));
  return prefab;
}

class TileLoader {
 public:
  TileLoader(Pack& pack, const ItemTypes& types, LoadedMap& map)
      : pack_(pack),
        types_(types),
        map_(map),
        warnings_(pack.faults, map.file.string()),
        items_(types, pack.prefabs(), warnings_) {}

  void add(const OtbmTile& tile) {
    const Position at = tile.position;
    if (!at.is_valid()) {
      census_.count(tile, true);
      return warnings_.add(at, "the tile is left out: x and y go up to {}, and z to {}.", Position::xy_max,
                           Position::z_max);
    }
    const bool is_new = map_.tiles.insert(at);
    census_.count(tile, is_new);
    if (!is_new) warnings_.add(at, "the tile is stored again; its items are added to the first one's.");
    if ((tile.flags & zone_flags) != 0 || tile.house)
      zones_.push_back({at, {tile.flags & zone_flags, tile.house}});
    add_items(tile, is_new);
  }

  void finish() {
    for (auto& [at, ground] : later_grounds_) {
      pack_.builder->erase_layer(at, layers::ground);
      pack_.builder->add(at, std::move(ground));
    }
    items_.check_teleports(map_.tiles);
    warnings_.finish();
    census_.report(pack_, map_.header, map_.file);
    merge_zones();
    add_zones();
    report_zones();
  }

 private:
  struct ZonedTile {
    Position position;
    Zone zone;
  };

  void add_items(const OtbmTile& tile, bool is_new) {
    const OtbmItem* ground = nullptr;
    for (const OtbmItem& item : tile.items) {
      if (item.depth > 0 || !types_.by_id[item.id].is_ground) continue;
      if (ground != nullptr)
        warnings_.add(tile.position, "ground {} replaces ground {}.", item.id, ground->id);
      ground = &item;
    }
    for (std::span rest(tile.items); !rest.empty();) {
      const auto tree = first_tree(rest);
      rest = rest.subspan(tree.size());
      const OtbmItem& item = tree.front();
      const ItemType& type = types_.by_id[item.id];
      if (type.is_ground && &item != ground) continue;
      if (is_new && type.prefab && !type.is_deprecated && !item.details && tree.size() == 1) {
        pack_.builder->add(tile.position, type.prefab);
      } else if (auto thing = items_.make(tile, tree); thing && type.is_ground && !is_new) {
        later_grounds_[tile.position] = std::move(*thing);
      } else if (thing) {
        pack_.builder->add(tile.position, std::move(*thing));
      }
    }
  }

  // Leaves one entry for each position.
  void merge_zones() {
    std::ranges::stable_sort(zones_, {}, &ZonedTile::position);
    std::vector<ZonedTile> merged;
    for (const ZonedTile& tile : zones_) {
      if (merged.empty() || merged.back().position != tile.position) merged.push_back(tile);
      merged.back().zone.flags |= tile.zone.flags;
      if (tile.zone.house) merged.back().zone.house = tile.zone.house;
    }
    zones_ = std::move(merged);
  }

  void add_zones() {
    std::map<Zone, PrefabId> prefabs;
    for (const auto& [at, zone] : zones_) {
      PrefabId& prefab = prefabs[zone];
      if (!prefab) prefab = zone_prefab(pack_.prefabs(), zone);
      pack_.builder->add(at, prefab);
      if (zone.house) map_.houses.emplace(*zone.house, at);
    }
  }

  void report_zones() {
    const auto in_house = [](const ZonedTile& tile) { return tile.zone.house.has_value(); };
    const auto flagged = [&](std::uint32_t flag) {
      return std::ranges::count_if(zones_,
                                   [flag](const ZonedTile& tile) { return (tile.zone.flags & flag) != 0; });
    };
    set_fact(pack_, "map.house_tiles", std::ranges::count_if(zones_, in_house));
    set_fact(pack_, "map.house_ids", map_.houses.size());
    set_fact(pack_, "map.flagged_tiles.protection_zone", flagged(OtbmTile::protection));
    set_fact(pack_, "map.flagged_tiles.no_pvp", flagged(OtbmTile::no_pvp));
    set_fact(pack_, "map.flagged_tiles.no_logout", flagged(OtbmTile::no_logout));
    set_fact(pack_, "map.flagged_tiles.pvp_zone", flagged(OtbmTile::pvp));
  }

  Pack& pack_;
  const ItemTypes& types_;
  LoadedMap& map_;
  MapWarnings warnings_;
  MapItems items_;
  MapCensus census_;
  std::vector<ZonedTile> zones_;
  // Of positions stored again. Taking a ground back is slow, so it is done once, at the end.
  std::map<Position, Blueprint> later_grounds_;
};

}  // namespace

std::optional<LoadedMap> load_tiles(Pack& pack, const Path& file, const ItemTypes& types) {
  auto source = open_binary(pack.faults, pack.to_read(file));
  if (!source) return std::nullopt;
  LoadedMap map{.file = file};
  TileLoader loader(pack, types, map);
  progress::begin("reading " + file.filename().string(), "tiles");
  std::size_t count = 0;
  auto header = formats::read_otbm(std::move(*source), types.counted, [&](const OtbmTile& tile) {
    loader.add(tile);
    if (++count % 4096 == 0) progress::reach(count);
  });
  if (!header) {
    pack.faults.error(file.string(), 0, header.error().message);
    return std::nullopt;
  }
  map.header = std::move(*header);
  loader.finish();
  return map;
}

}  // namespace tessera::tfs

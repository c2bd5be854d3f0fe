// Turns sketches into the items and flags of OTBM tiles.
#include "server/base/text.hpp"
#include "systems/editor/saving/tfs_files.hpp"
#include "systems/maps/formats/otbm_writer.hpp"
#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::editor {
namespace {

using formats::OtbmTile;
using formats::StoredItem;
using formats::StoredTile;

template <class T>
T read_as(const Value& value) {
  Faults none;
  Reading reading(none, {});
  T object{};
  read_value(value, object, reading);
  return object;
}

int number_of(Fluid fluid) {
  int number = 0;
  while (number < UINT8_MAX && tfs::fluid_numbered(number) != fluid) ++number;
  return number;
}

StoredItem stored(const Value& item, std::uint32_t version) {
  const auto field = [&](std::string_view attribute, std::string_view name) -> const Value& {
    return item_of(item_of(item, attribute), name);
  };
  const auto number = [&](std::string_view attribute, std::string_view name) {
    return read_as<std::optional<int>>(field(attribute, name));
  };
  formats::OtbmDetails details{
      .count = number("count", "number"),
      .charges = number("charges", "number"),
      .action = number("action", "id"),
      .unique = number("unique", "id"),
      .depot = number("depot_locker", "town"),
      .door = number("house_door", "id"),
      .destination = read_as<std::optional<Position>>(field("teleport", "destination")),
      .text = encode_stored(field("inscription", "text").text),
      .writer = encode_stored(field("inscription", "writer").text),
      .description = encode_stored(field("description", "text").text)};
  if (!field("liquid", "fluid").is_null())
    details.count = number_of(read_as<Fluid>(field("liquid", "fluid")));
  if (!details.count && item_of(item, "is_pile").integer != 0 && version == 0) details.count = 1;
  StoredItem made = formats::stored_item(read_as<std::uint16_t>(item_of(item, "id")), details,
                                         item_of(item, "is_counted").integer != 0, version);
  for (const Value& content : item_of(item, "contains").items)
    made.contents.push_back(stored(content, version));
  return made;
}

class TileChange {
 public:
  TileChange(const TileOrder& tile, const std::function<bool(Key)>& is_yamls) {
    const auto is_the_files = [&](const Sketch& thing) { return suits_otbm(thing) && !is_yamls(thing.key); };
    for (const Sketch& thing : tile.base) {
      if (!is_the_files(thing)) continue;
      const auto heir = std::ranges::find(tile.wanted, thing.key, &Sketch::key);
      if (!thing.is_zone)
        old_.emplace_back(&thing, heir != tile.wanted.end() && suits_otbm(*heir) ? &*heir : nullptr);
      for (const Value& zone : thing.is_zone ? thing.zones.items : std::span<const Value>())
        old_zones_[zone.key] = zone;
    }
    for (const Sketch& thing : tile.wanted) {
      if (!is_the_files(thing)) continue;
      if (!thing.is_zone && std::ranges::count(tile.base, thing.key, &Sketch::key) == 0)
        added_.push_back(&thing);
      for (const Value& zone : thing.is_zone ? thing.zones.items : std::span<const Value>())
        zones_[zone.key] = zone;
    }
    is_covered_ = std::ranges::any_of(
        tile.wanted, [](const Sketch& thing) { return thing.layer == 0 && thing.is_member; });
  }

  void operator()(StoredTile& tile, std::uint32_t version) {
    std::vector<StoredItem> items;
    for (StoredItem& item : tile.items) {
      const auto known = std::ranges::find_if(
          old_, [&](const auto& pair) { return item_of(pair.first->item, "id").integer == item.id; });
      const auto [base, heir] = known != old_.end() ? *known : Fate();
      if (known != old_.end()) old_.erase(known);
      const bool is_ground = base != nullptr && base->layer == 0;
      if (base != nullptr && heir == nullptr && (!is_ground || !is_covered_)) continue;
      items.push_back(heir == nullptr || heir->item == base->item ? std::move(item)
                                                                  : stored(heir->item, version));
    }
    for (const Sketch* thing : std::exchange(added_, {})) {
      StoredItem item = stored(thing->item, version);
      item.is_inline = thing->layer == 0 && item.data.empty() && item.contents.empty();
      items.insert(thing->layer == 0 ? items.begin() : items.end(), std::move(item));
    }
    tile.items = std::move(items);
    if (zones_ != old_zones_) mark(tile);
  }

 private:
  using Fate = std::pair<const Sketch*, const Sketch*>;  // a thing of the base, and what it becomes

  void mark(StoredTile& tile) const {
    for (const auto& [name, flag] : {std::pair{"protection_zone", OtbmTile::protection},
                                     {"no_pvp_zone", OtbmTile::no_pvp},
                                     {"pvp_zone", OtbmTile::pvp},
                                     {"no_logout_zone", OtbmTile::no_logout}})
      tile.flags = zones_.contains(name) ? tile.flags | flag : tile.flags & ~flag;
    const auto house = zones_.find("house_zone");
    tile.house = read_as<std::optional<std::uint32_t>>(house != zones_.end() ? item_of(house->second, "house")
                                                                             : Value());
  }

  std::vector<Fate> old_;
  std::vector<const Sketch*> added_;
  std::map<std::string, Value> old_zones_;
  std::map<std::string, Value> zones_;
  bool is_covered_ = false;
};

std::vector<formats::OtbmPlace> places_in(const Value& list, std::string_view where) {
  std::vector<formats::OtbmPlace> places;
  places.reserve(list.items.size());
  for (const Value& item : list.items) {
    places.push_back({static_cast<std::uint32_t>(item_of(item, "id").integer),
                      encode_stored(item_of(item, "name").text), read_as<Position>(item_of(item, where))});
  }
  return places;
}

}  // namespace

std::string encode_stored(const std::string& text) {
  std::string narrow;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    const bool is_pair = byte >= 0xC2 && index + 1 < text.size();
    narrow.push_back(
        static_cast<char>(is_pair ? byte << 6U | (static_cast<unsigned char>(text[++index]) & 0x3FU) : byte));
  }
  return tfs::decode_stored(narrow) == text ? narrow : text;
}

bool suits_otbm(const Sketch& thing) {
  return !thing.is_member && (thing.is_zone || (!thing.item.is_null() && !thing.makes_others));
}

Result<std::string> amend_otbm(std::string_view bytes, const SaveOrder& order,
                               const std::set<std::string>& lists, const std::function<bool(Key)>& is_yamls) {
  formats::OtbmChanges changes;
  for (const auto& [at, tile] : order.tiles) {
    if (tile.base != tile.wanted) changes.tiles[at] = TileChange(tile, is_yamls);
  }
  const std::string &towns = type_of<Towns>().name, &waypoints = type_of<Waypoints>().name;
  if (lists.contains(towns)) changes.towns = places_in(order.lists.at(towns), "temple");
  if (lists.contains(waypoints)) changes.waypoints = places_in(order.lists.at(waypoints), "position");
  return formats::rewrite_otbm(bytes, order.counted, changes);
}

}  // namespace tessera::editor

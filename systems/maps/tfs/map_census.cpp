// The numbers under "map" in `tessera check --json`.
#include "systems/maps/tfs/map_census.hpp"

namespace tessera::tfs {

void MapCensus::count(const formats::OtbmTile& tile, bool is_new) {
  const Position at = tile.position;
  if (tile_nodes_++ == 0) min_ = max_ = at;
  min_ = {std::min(min_.x, at.x), std::min(min_.y, at.y), std::min(min_.z, at.z)};
  max_ = {std::max(max_.x, at.x), std::max(max_.y, at.y), std::max(max_.z, at.z)};
  if (is_new) {
    ++tiles_;
    ++tiles_per_floor_.at(at.z);
  }
  for (const formats::OtbmItem& item : tile.items) {
    ++items_;
    item_id_sum_ += item.id;
    if (item.depth > 0) ++items_nested_;
    max_depth_ = std::max<int>(max_depth_, item.depth);
    if (item.details) count(*item.details);
  }
}

void MapCensus::count(const formats::OtbmDetails& details) {
  count_sum_ += details.count.value_or(0);
  if (details.destination) ++teleports_;
  if (details.action) ++action_ids_;
  if (details.unique) ++unique_ids_;
  if (details.text) ++texts_;
  if (details.depot) ++depots_;
  if (details.door) ++house_doors_;
}

void MapCensus::report(Pack& pack, const formats::Otbm& map, const Path& file) const {
  const auto file_name = [](const std::optional<std::string>& name) {
    return name ? Value::of_text(decode_stored(*name)) : Value();
  };
  pack.facts.set("map.file", file_name(file.filename().string()));
  pack.facts.set("map.spawn_file", file_name(map.spawn_file));
  pack.facts.set("map.house_file", file_name(map.house_file));
  const std::initializer_list<std::pair<std::string_view, std::int64_t>> numbers{
      {"map.version", map.version},
      {"map.width", map.width},
      {"map.height", map.height},
      {"map.items_major", map.items_major},
      {"map.items_minor", map.items_minor},
      {"map.tile_nodes", tile_nodes_},
      {"map.tiles", tiles_},
      {"map.items", items_},
      {"map.items_nested", items_nested_},
      {"map.item_id_sum", item_id_sum_},
      {"map.count_sum", count_sum_},
      {"map.max_depth", max_depth_},
      {"map.teleports", teleports_},
      {"map.action_ids", action_ids_},
      {"map.unique_ids", unique_ids_},
      {"map.texts", texts_},
      {"map.depots", depots_},
      {"map.house_doors", house_doors_}};
  for (const auto& [key, number] : numbers) set_fact(pack, key, number);

  Value floors = Value::map();
  for (std::size_t z = 0; z < tiles_per_floor_.size(); ++z) {
    if (tiles_per_floor_.at(z) > 0) floors.set(std::to_string(z), write_value(tiles_per_floor_.at(z)));
  }
  pack.facts.set("map.tiles_per_floor", std::move(floors));
  pack.facts.set("map.min", position_fact(min_));
  pack.facts.set("map.max", position_fact(max_));
}

}  // namespace tessera::tfs

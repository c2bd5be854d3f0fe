// Turns the items of an OTBM tile into blueprints, with overrides only where they differ from their type.
#pragma once

#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/map_warnings.hpp"
#include "systems/maps/tfs/position_set.hpp"

namespace tessera::tfs {

class MapItems {
 public:
  MapItems(const ItemTypes& types, const Prefabs& prefabs, MapWarnings& warnings)
      : types_(types), prefabs_(prefabs), warnings_(warnings) {}

  // `items` is one item and all that it holds. Nothing, with a warning, if its id is unknown.
  std::optional<Blueprint> make(const formats::OtbmTile& tile, std::span<const formats::OtbmItem> items);

  // Once all tiles are known.
  void check_teleports(const PositionSet& tiles);

 private:
  void add_amount(Position at, const formats::OtbmItem& item, Blueprint& thing);
  void add_texts(const formats::OtbmDetails& details, Blueprint& thing) const;
  void add_numbers(const formats::OtbmTile& tile, const formats::OtbmDetails& details, Blueprint& thing);
  void add_rules(Blueprint& thing) const;
  void add_destination(Position at, Position destination, Blueprint& thing);

  const ItemTypes& types_;
  const Prefabs& prefabs_;
  MapWarnings& warnings_;
  std::map<int, Position> unique_ids_;
  std::vector<std::pair<Position, Position>> teleports_;  // from, to
};

// The first item, with all that it holds.
inline std::span<const formats::OtbmItem> first_tree(std::span<const formats::OtbmItem> items) {
  std::size_t size = 1;
  while (size < items.size() && items[size].depth > items.front().depth) ++size;
  return items.first(size);
}

}  // namespace tessera::tfs

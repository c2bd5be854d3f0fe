// Loads the map of a TFS pack: its tiles, and then the places that refer to them.
#pragma once

#include <map>

#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/position_set.hpp"

namespace tessera::tfs {

struct LoadedMap {
  Path file;
  formats::Otbm header;
  PositionSet tiles;
  std::map<std::uint32_t, Position> houses;  // one tile of each
};

// The .otbm to load of those in `world`; nothing after an error. `folder` is the one that holds `world`.
std::optional<Path> choose_map(Pack& pack, const Path& folder, const Path& world);

// Nothing, after an error, if the file is damaged.
std::optional<LoadedMap> load_tiles(Pack& pack, const Path& file, const ItemTypes& types);

// Towns, waypoints and houses.
void load_places(Pack& pack, const LoadedMap& map);
void load_spawns(Pack& pack, const LoadedMap& map);

// The file that the map names, or else the one called after the map with `suffix`.
std::optional<Path> find_side_file(Pack& pack, const LoadedMap& map, const std::optional<std::string>& stated,
                                   std::string_view suffix);

// Where that file would have to be, if there is none.
Path side_file_to_be(const LoadedMap& map, const std::optional<std::string>& stated, std::string_view suffix);

// What pack.yaml says of the world wins over the map.
template <IsAttribute A>
void set_unless_given(Pack& pack, A attribute) {
  if (!pack.world->root().has<A>()) pack.builder->set(std::move(attribute));
}

}  // namespace tessera::tfs

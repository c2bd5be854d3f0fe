// A TFS data/ folder while it loads: what its loaders share. docs/tfs-packs.md says what is read.
#pragma once

#include <map>

#include "server/content/pack.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/formats/otbm.hpp"

namespace tessera {

struct TfsSettings {
  std::string map;              // of several in world/
  bool test_character = false;  // new characters are the load generator's knight
};
TESSERA_SETTINGS(TfsSettings, map, test_character)

}  // namespace tessera

namespace tessera::tfs {

// What the map needs to know of an item id, once for each of millions of items.
struct ItemType {
  PrefabId prefab;  // none if the id is unknown
  bool is_ground = false;
  bool is_deprecated = false;
  bool is_door = false;
};

struct ItemTypes {
  std::vector<ItemType> by_id = std::vector<ItemType>(65536);
  formats::CountedTypes counted;
  std::map<std::string, PrefabId> hidden_holes;  // by the name of the ground that may cover one
  bool has_level_doors = false;
  bool has_old_scripts = false;  // no script guards its quest doors, as before TFS 1.3
};

std::string item_prefab_name(std::int64_t id);

// Finds a file or folder in any letter case, and warns if that took another spelling.
std::optional<Path> locate(Faults& faults, const Path& folder, std::string_view relative);

// The lines `key = value` of the config.lua beside the folder, with keys in lower case. Running the Lua is
// not worth more.
std::vector<std::pair<std::string, std::string>> configuration_of(const Path& folder);

// The liquid that TFS gives that number.
Fluid fluid_numbered(int number);

// The file in chunks, or nothing after an error.
std::optional<formats::ByteSource> open_binary(Faults& faults, const Path& path);

// A text of a binary file, as UTF-8. Old editors write Latin-1, and new ones UTF-8.
std::string decode_stored(std::string_view bytes);

template <class T>
void set_fact(Pack& pack, std::string_view key, const T& value) {
  pack.facts.set(key, write_value(value));
}

// As [x, y, z].
Value position_fact(Position position);

}  // namespace tessera::tfs

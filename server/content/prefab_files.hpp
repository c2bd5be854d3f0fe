// Prefabs and blueprints as YAML spells them.
//
//   cellar chest:
//     extends: [container, heavy]   # later ones win; an attribute's fields merge
//     name: chest                   # a lone value is for the attribute's first field
//     lock: {key: cellar key}
//     movable: false                # false removes an inherited attribute
//     contains: [torch, {prefab: coin, count: 12}, {prefab: hat, slot: 1}]
//     parts: [{prefab: bell, at: [1, 0], label: alarm}]
//     trap: {rings: alarm}          # a field for an entity takes a label
#pragma once

#include "server/base/files.hpp"
#include "server/world/prefabs.hpp"

namespace tessera {

// A YAML file of a pack, read.
struct Document {
  std::string file;
  std::string text;
  Value value;
  std::size_t layer = 0;  // among Pack::layers
};

// What loaders of the stage `types` leave in Pack::services, for the loading of prefabs/.
struct ForeignPrefabs {
  std::vector<Document> documents;   // to be loaded with those files
  std::optional<std::size_t> layer;  // that the prefabs which they have defined themselves are from
};

// A prefab may extend, contain or name one in any of the files, or one that is defined already.
// One that a later layer states again is amended: the later entries are laid over the earlier.
// Those that are defined already count as of `defined_layer`; without one, they cannot be amended.
void load_prefabs(std::span<const Document> documents, Prefabs& prefabs, Faults& faults,
                  std::optional<std::size_t> defined_layer = {});
// The same, for the files of one layer.
void load_prefab_files(std::span<const Path> files, Prefabs& prefabs, Faults& faults);

// From a prefab's name, or from a map of `prefab`, `slot`, `label`, `contains`, `parts` and attributes to
// override. `reading` must have prefabs. Keys in `skipped` are left to the caller.
Blueprint read_blueprint(const Value& value, Reading& reading,
                         std::span<const std::string_view> skipped = {});

// The lists under those two keys.
std::vector<Blueprint> read_contents(const Value& list, Reading& reading);
std::vector<Blueprint> read_parts(const Value& list, Reading& reading);
// From [dx, dy] or [dx, dy, dz].
Position read_offset(const Value& value, Reading& reading);

// Reads one `name: value` entry over what `inherited` has of that attribute.
// Gives nothing if it names no attribute, and one with no value if it removes it.
std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading);

}  // namespace tessera

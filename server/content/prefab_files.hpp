// Prefabs and blueprints as YAML spells them.
//
//   cellar chest:
//     extends: [container, heavy]   # later ones win; an attribute's fields merge
//     name: chest                   # a lone value is for the attribute's first field
//     lock: {key: cellar key}
//     movable: false                # false removes an inherited attribute
//     contains: [torch, {prefab: coin, count: 12}, {prefab: hat, slot: 1}]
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

// A prefab may extend, contain or name one in any of the files, or one that is defined already.
// One that a later layer states again is amended: the later entries are laid over the earlier.
void load_prefabs(std::span<const Document> documents, Prefabs& prefabs, Faults& faults);
// The same, for the files of one layer.
void load_prefab_files(std::span<const Path> files, Prefabs& prefabs, Faults& faults);

// From a prefab's name, or from a map of `prefab`, `slot`, `contains` and attributes to override.
// `reading` must have prefabs. Keys in `skipped` are left to the caller.
Blueprint read_blueprint(const Value& value, Reading& reading,
                         std::span<const std::string_view> skipped = {});

// Reads one `name: value` entry over what `inherited` has of that attribute.
// Gives nothing if it names no attribute, and one with no value if it removes it.
std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading);

}  // namespace tessera

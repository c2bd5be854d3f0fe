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

// A prefab may extend, contain or name one in any of the files, or one that is defined already.
void load_prefab_files(std::span<const Path> files, Prefabs& prefabs, Faults& faults);

// From a prefab's name, or from a map of `prefab`, `slot`, `contains` and attributes to override.
// `reading` must have prefabs. Keys in `skipped` are left to the caller.
Blueprint read_blueprint(const Value& value, Reading& reading,
                         std::span<const std::string_view> skipped = {});

// Reads one `name: value` entry over what `inherited` has of that attribute.
// Gives nothing if it names no attribute, and one with no value if it removes it.
std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading);

}  // namespace tessera

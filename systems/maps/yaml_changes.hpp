// A map's `change` list, which amends what all maps have laid, and labels that name a thing by where it lies.
#pragma once

#include "server/content/prefab_files.hpp"
#include "server/world/builder.hpp"

namespace tessera {

// As "lamp at 101,100,7", or for the second there "lamp at 101,100,7 #2".
std::string spot_label(std::string_view prefab, Position at, std::size_t nth);
// As "key in chest at 101,100,7", or "key #2 in ...". Contents count at any depth, each list from its last.
std::string content_label(std::string_view prefab, std::size_t nth, std::string_view holder);

// Gives such a label to its thing. Nothing, if it is of neither form; false, if there is no such thing.
std::optional<bool> apply_spot_label(std::string_view label, WorldBuilder& builder);

// Of an entry with a `thing`. False if no such thing lies there.
bool apply_map_change(const Value& entry, Position at, WorldBuilder& builder, Reading& reading,
                      const std::function<void(Blueprint& changed)>& check);

}  // namespace tessera

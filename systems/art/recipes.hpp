// Entries that name a generator or a PNG file, and say how their sheet is laid out.
#pragma once

#include "server/reflect/reading.hpp"
#include "systems/art/art.hpp"

namespace tessera::art {

inline constexpr std::size_t frames_max = 64;
inline constexpr std::size_t addons_max = 2;

bool is_recipe(const Value& value);
// Sets the entry's source, sheet and frames, and draws nothing. `attributes` are those of an item's prefab.
void read_recipe(Entry& entry, const Value& value, const Attributes& attributes, Sources& sources,
                 Reading& reading);

}  // namespace tessera::art

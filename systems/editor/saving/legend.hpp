// The legend of a YAML map: which character stands for which things.
#pragma once

#include "server/reflect/value.hpp"

namespace tessera::editor {

// One thing alone is a list of one.
Value as_list(const Value& value);
// In lower case.
std::string prefab_in(const Value& blueprint);
std::vector<std::string> characters_of(std::string_view row);

// It is added if the legend has none.
std::string key_for(Value& legend, const Value& things);
// Those that the rows of `old` had, and the file's no longer have.
void drop_disused_keys(Value& file, const Value& old);

}  // namespace tessera::editor

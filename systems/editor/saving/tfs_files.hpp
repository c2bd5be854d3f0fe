// The edits of a TFS pack, as changes of its OTBM map and of the lists beside it.
#pragma once

#include "systems/editor/saving/order.hpp"

namespace tessera::editor {

// Whether the OTBM file takes a new thing. What it cannot say of one is left for a `change` entry.
bool suits_otbm(const Sketch& thing);

// `is_yamls` tells the things of the base that a YAML map states. `lists` are those that the map gives.
Result<std::string> amend_otbm(std::string_view bytes, const SaveOrder& order,
                               const std::set<std::string>& lists, const std::function<bool(Key)>& is_yamls);

// From empty bytes they begin a new file.
Result<std::string> amend_houses_xml(const std::string& bytes, const Value& base, const Value& wanted);
Result<std::string> amend_spawns_xml(const std::string& bytes, const Value& base, const Value& wanted);

// In Latin-1, as TFS expects, if it has all of the letters.
std::string encode_stored(const std::string& text);

}  // namespace tessera::editor

// What the calls about one thing and those about a prefab share.
#pragma once

#include "systems/editor/workshop.hpp"

namespace tessera::editor {

// From the arguments `how`, `attribute`, `field` and `value`.
Touch touch_in(admin::Call& call);
// As "set light.level".
std::string in_words(const Touch& touch);

// The argument `thing`, or another, which must be the map's.
Result<const Thing*> authored(Job& job, std::string_view argument = "thing");

}  // namespace tessera::editor

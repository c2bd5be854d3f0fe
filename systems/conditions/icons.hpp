// Conditions that players are not shown.
#pragma once

#include "systems/conditions/conditions.hpp"

namespace tessera {

// One whose source starts with an underscore has no icon.
inline bool has_icon(const Condition& condition) { return !condition.source.starts_with('_'); }

}  // namespace tessera

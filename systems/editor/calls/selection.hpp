// The things that a call selects: the argument `thing` with its members, or all between `from` and `to`.
#pragma once

#include "systems/editor/workshop.hpp"

namespace tessera::editor {

// With their offsets for positions, each after its holder, and without the borders that grounds lay.
Result<Things> selection_of(Job& job);
// For a copy, which must not have its original's unique id.
Things without_unique_ids(Things things);

}  // namespace tessera::editor

// What a config.lua sets.
#pragma once

#include "server/base/files.hpp"
#include "server/reflect/value.hpp"

namespace tessera::migration {

// Runs it in the sandbox of scripts, and gives a map of the globals that it has set, sorted. A table is a
// map.
Result<Value> read_old_config(const Path& file);

}  // namespace tessera::migration

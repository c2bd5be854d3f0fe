// The functions that the adapter's Lua has beyond a pack's. adapter/lib/native.lua describes them.
#pragma once

#include "server/lua/values.hpp"
#include "systems/tfs/script_folder.hpp"

namespace tessera::tfs {

inline ScriptFolder& folder_of(const lua::Machine& machine) {
  return *std::any_cast<const std::shared_ptr<ScriptFolder>&>(machine.program().adapter);
}

// `add` puts functions into the table on top, with lua::define.
bool register_natives(void (*add)(lua_State*));

}  // namespace tessera::tfs

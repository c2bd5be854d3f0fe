// The settings for the Lua of a TFS pack.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct TfsScriptsSettings {
  bool is_on = true;         // without them, the stock rules go by the pack's data files
  bool log_calls = false;    // each call of a script's function is logged, with its file
  bool writes_files = true;  // else what scripts write stays in memory, as in scenarios
  std::string version;       // of TFS, as "1.0" or "1.2"; without it, the pack's files tell
  std::string adapter;       // a copy of systems/tfs/adapter, to run in place of the built-in one
};
TESSERA_SETTINGS(TfsScriptsSettings, is_on, log_calls, writes_files, version, adapter)

}  // namespace tessera

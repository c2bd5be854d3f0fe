// A pack's Lua: each file under systems/ is a system, named by its path there, as "quests/toll.lua".
#pragma once

#include "server/content/pack.hpp"

namespace tessera {

struct LuaSettings {
  // For one handler, with all that it asks of others. Work done for it in C++ counts too.
  Ranged<10'000, 2'000'000'000> instructions = 2'000'000;
  Ranged<1, 4096> handler_megabytes = 64;
  Ranged<8, 65'536> megabytes = 256;    // for all scripts together; past it they start afresh
  Ranged<1, 1'000'000> waits = 20'000;  // of one system at a time
  Ranged<1, 1'000'000> timers = 1000;   // of one entity
};
TESSERA_SETTINGS(LuaSettings, instructions, handler_megabytes, megabytes, waits, timers)

namespace lua {

struct LaterStages {
  std::function<void()> with_prefabs;  // runs what was given to `once_loaded`
  std::function<void()> link;          // after the map: checks what the scripts name, and fills Pack::scripts
};

// Runs the files, so that what they declare is among the pack's types.
LaterStages load_scripts(Pack& pack);

}  // namespace lua
}  // namespace tessera

// The core's own sections of the settings. docs/settings.md lists every setting.
#pragma once

#include "server/base/log.hpp"
#include "server/reflect/type.hpp"

namespace tessera {

struct ServerSettings {
  std::string bind = "127.0.0.1";
  Ranged<1, 65526> port = 7171;  // the first of ten
  std::string store = "tessera.db";
  std::optional<std::uint64_t> seed;  // of the dice; without one, each run has another
  Ranged<0, 64> io_threads = 0;       // 0: by the number of cores
  Ranged<0, 64> worker_threads = 0;
  bool watch = false;  // reloads when the pack's scripts or prefabs change
};
TESSERA_SETTINGS(ServerSettings, bind, port, store, seed, io_threads, worker_threads, watch)

namespace log {
TESSERA_ENUM(Level, debug, info, warning, error)
}

struct LogSettings {
  log::Level level = log::Level::info;
};
TESSERA_SETTINGS(LogSettings, level)

struct SystemsSettings {
  std::vector<std::string> off;  // by name
};
TESSERA_SETTINGS(SystemsSettings, off)

}  // namespace tessera

// The core's own sections of the settings. docs/settings.md lists every setting.
#pragma once

#include "server/base/log_output.hpp"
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
  RangedDuration<100, 3'600'000> watchdog =
      5s;  // for which the world may stand still before the log says why
};
TESSERA_SETTINGS(ServerSettings, bind, port, store, seed, io_threads, worker_threads, watch, watchdog)

namespace log {
TESSERA_ENUM(Level, debug, info, warning, error)
TESSERA_ENUM(Format, text, json)
}  // namespace log

struct LogSettings {
  log::Level level = log::Level::info;
  log::Format format = log::Format::text;
  std::string file;                    // gets the log too, beside standard error
  Ranged<1, 100'000> megabytes = 100;  // at which that file is renamed, and a new one begins
  Ranged<1, 1000> older_files = 5;     // that are kept
};
TESSERA_SETTINGS(LogSettings, level, format, file, megabytes, older_files)

struct SystemsSettings {
  std::vector<std::string> off;  // by name
};
TESSERA_SETTINGS(SystemsSettings, off)

}  // namespace tessera

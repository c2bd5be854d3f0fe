// The store's settings. Its file is server.store.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Renaming {
  std::string from;
  std::string to;
};
TESSERA_STRUCT(Renaming, from, to)

struct StoreSettings {
  static constexpr std::int64_t day_ms = 86'400'000;

  RangedDuration<1, 10'000> interval = 100ms;
  RangedDuration<1, 600'000> fold_interval = 5s;
  RangedDuration<1, 30 * day_ms> checkpoint_interval = 1h;
  RangedDuration<0, 3650 * day_ms> retention = 24h * 7;
  RangedDuration<100, 3'600'000> unsaved_time_max = 10s;
  Ranged<100, 100'000'000> unsaved_changes_max = 500'000;
  RangedDuration<0, 3'600'000> stop_timeout = 30s;
  RangedDuration<0, 3'600'000> linger = 10s;
  std::vector<Renaming> renamed;
  bool accept_other_pack = false;
  bool drop_drafts = false;  // boots without the editor's unsaved prefabs, and forgets them
};
TESSERA_SETTINGS(StoreSettings, interval, fold_interval, checkpoint_interval, retention, unsaved_time_max,
                 unsaved_changes_max, stop_timeout, linger, renamed, accept_other_pack, drop_drafts)

}  // namespace tessera

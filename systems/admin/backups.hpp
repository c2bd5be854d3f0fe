// Copies of the store, on a schedule and on request.
#pragma once

#include <atomic>

#include "server/reflect/type.hpp"

namespace tessera {

struct BackupSettings {
  static constexpr Traits traits{.sealed = true};
  RangedDuration<0, std::int64_t{365}* 86'400'000> every = 0s;  // 0: only on request
  Ranged<1, 10'000> keep = 7;                                   // of the scheduled ones
  std::string folder;                                           // without one, FILE.backups beside the store
};
TESSERA_SETTINGS(BackupSettings, every, keep, folder)

namespace admin {

// A service, for any thread.
struct BackupTally {
  std::atomic<Time> newest;
  std::atomic<std::uint64_t> failures = 0;
};

}  // namespace admin
}  // namespace tessera

// The settings of native clients' sessions.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct NativeSettings {
  // How long a character waits in the world for its dropped client to resume; 0 is not at all.
  RangedDuration<0, 3'600'000> resume_time = 30s;
  // Of the latest batches, kept for a client that resumes. At most half of net.unsent_bytes_max counts.
  Ranged<0, 1 << 29> backlog_bytes_max = 128 << 10;
  // A client is told of this many loose items on one tile, the uppermost.
  Ranged<1, 4096> tile_items_max = 100;
};
TESSERA_SETTINGS(NativeSettings, resume_time, backlog_bytes_max, tile_items_max)

}  // namespace tessera

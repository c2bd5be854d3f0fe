// What has passed through all ports since the boot. A service, for any thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace tessera::admin {

struct Traffic : std::enable_shared_from_this<Traffic> {
  using Counter = std::atomic<std::uint64_t>;

  Counter bytes_in = 0;
  Counter bytes_out = 0;
  Counter opened = 0;  // connections
  Counter closed = 0;
  Counter turned_away = 0;  // before they were opened
  Counter dropped = 0;      // for passing a limit, or for what they sent
};

}  // namespace tessera::admin

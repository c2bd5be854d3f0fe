// Says what a long load is doing, so that nobody takes it for a hang.
#pragma once

#include <cstddef>
#include <string>
#include <thread>

#include "server/base/time.hpp"

namespace tessera::progress {

// From any thread. `what` goes on from "still", as in "reading the map".
void begin(std::string what, std::string unit = {});
// How many of that unit are done.
void reach(std::size_t count);

// While it lives, the log has the stage in hand at that pace.
class Reporter {
 public:
  explicit Reporter(Duration pace);

 private:
  std::jthread thread_;
};

}  // namespace tessera::progress

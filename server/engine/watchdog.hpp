// Names the system that holds the loop, from a thread of its own.
#pragma once

#include <thread>

#include "server/engine/system_times.hpp"
#include "server/engine/vitals.hpp"

namespace tessera {

class Watchdog {
 public:
  // It speaks when a turn has lasted `patience`, and again each time that its length has doubled.
  Watchdog(const Vitals& vitals, const SystemTimes& times, Duration patience);

 private:
  std::jthread thread_;
};

}  // namespace tessera

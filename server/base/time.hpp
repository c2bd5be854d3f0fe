// The engine's time. Rules read it from their context, never from the system.
#pragma once

#include <chrono>

namespace tessera {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::time_point<std::chrono::system_clock, Duration>;
using namespace std::chrono_literals;

}  // namespace tessera

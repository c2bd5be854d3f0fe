// Times as people write them.
#pragma once

#include <string>

#include "server/base/result.hpp"
#include "server/base/time.hpp"

namespace tessera {

// As "2031-04-09T17:05:00.250Z".
std::string format_time(Time time);

// "2031-04-09 17:05", with seconds and their fraction if wanted, or "10m ago". It is the machine's local
// time unless it ends in Z, UTC or an offset such as +02:00.
Result<Time> parse_time(std::string_view text, Time now);

// The first moment after `now` at which the machine's local clocks show that time of day.
Time next_local(Duration time_of_day, Time now);

}  // namespace tessera

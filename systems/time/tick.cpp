// A Tick each second, by default.
#include "systems/time/tick.hpp"

#include "server/prelude.hpp"

namespace {

struct TickSettings {
  RangedDuration<1, 3'600'000> interval = 1s;
};
TESSERA_SETTINGS(TickSettings, interval)

Task tick_every(Duration interval) {
  for (Time next = co_await sleep(interval);;) {
    co_yield Tick{};
    next += interval;
    // Ticks that were missed, as while the machine slept, are not made up for.
    if (const Time now = co_await sleep_until(next); now >= next + interval) next = now;
  }
}

}  // namespace

TESSERA_SYSTEM(tick) { system.task(tick_every(system.settings<TickSettings>().interval)); }

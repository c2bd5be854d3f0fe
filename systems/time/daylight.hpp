// Day and night.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

inline constexpr int minutes_in_a_day = 1440;

struct DaylightSettings {
  RangedDuration<1440, 604'800'000> day = 1h;  // of real time; midnight is at each multiple of it since 1970
  Ranged<0, 255> night_level = 40;
  Ranged<0, 255> day_level = 250;
  Ranged<0, 215> colour = 215;
  Ranged<0, 1440> dawn = 360;  // the minutes at which the light starts to change
  Ranged<0, 1440> dusk = 1080;
  Ranged<1, 1440> twilight = 120;  // how many it takes
};
TESSERA_SETTINGS(DaylightSettings, day, night_level, day_level, colour, dawn, dusk, twilight)

// Of the game's day.
inline int game_minute(Time now, const DaylightSettings& rules = {}) {
  return static_cast<int>(now.time_since_epoch() % rules.day.value * minutes_in_a_day / rules.day.value);
}

inline int light_level(int minute, const DaylightSettings& rules = {}) {
  const int twilight = rules.twilight;
  const int lit = std::clamp(std::min(minute - rules.dawn, rules.dusk + twilight - minute), 0, twilight);
  return (rules.night_level * (twilight - lit) + rules.day_level * lit) / twilight;
}

// On the world, kept up to date. A Light there is shown in its place.
struct Daylight {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::uint8_t level = 250;
  std::uint8_t colour = 215;
};
TESSERA_ATTRIBUTE(Daylight, level, colour)

}  // namespace tessera

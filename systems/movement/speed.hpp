// How long a step takes.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// Clients from 9.80 animate by the first law, and older ones by the second.
enum class SpeedLaw : std::uint8_t { logarithmic, linear };
TESSERA_ENUM(SpeedLaw, logarithmic, linear)

struct MovementSettings {
  SpeedLaw speed_law = SpeedLaw::logarithmic;
  Ranged<1, 65535> first_speed = 220;  // of a player at level 1
  Ranged<0, 1000> speed_per_level = 2;
  Ranged<1, 65535> slowest = 10;  // a player's speed is kept between these
  Ranged<1, 65535> fastest = 1500;
  Ranged<1, 10> diagonal_factor = 3;
};
TESSERA_SETTINGS(MovementSettings, speed_law, first_speed, speed_per_level, slowest, fastest, diagonal_factor)

// What gear and conditions make of a creature's speed, kept up to date.
struct SpeedChange {
  static constexpr Traits traits{.sealed = true};
  int thousandths = 0;  // of its base speed
  int plus = 0;
  std::optional<int> to;  // in place of all else, if it is slower
};
TESSERA_ATTRIBUTE(SpeedChange, thousandths, plus, to)

int base_speed_of(const View& creature, const MovementSettings& rules);
// 0 for one that cannot walk.
int speed_of(const View& creature, const MovementSettings& rules);

// For a speed above 0, onto ground of that slowness.
Duration step_time(int speed, int slowness, bool is_diagonal, const MovementSettings& rules);

}  // namespace tessera

#include "systems/movement/speed.hpp"

#include <cmath>

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

int speed_of(const View& creature, const MovementSettings& rules) {
  const auto* own = creature.get<Speed>();
  if (!is_player(creature)) return own != nullptr ? own->base.value : 0;
  const int by_level = rules.first_speed + rules.speed_per_level * (creature.get_or<Level>().number - 1);
  return std::max(std::min(own != nullptr ? own->base.value : by_level, rules.fastest.value),
                  rules.slowest.value);
}

Duration step_time(int speed, int slowness, bool is_diagonal, const MovementSettings& rules) {
  constexpr Duration beat = 50ms;
  int pace = speed;
  if (rules.speed_law == SpeedLaw::logarithmic) {
    const int halved = speed / 2;
    pace = static_cast<int>(std::floor(857.36 * std::log(halved + 261.29) - 4795.01 + 0.5));
  }
  const Duration exact = 1000ms * slowness / std::max(pace, 1);
  const Duration straight = (exact + beat - 1ms) / beat * beat;
  return is_diagonal ? straight * rules.diagonal_factor.value : straight;
}

}  // namespace tessera

#include "systems/movement/speed.hpp"

#include <cmath>

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

int base_speed_of(const View& creature, const MovementSettings& rules) {
  if (const auto* own = creature.get<Speed>()) return own->base;
  return is_player(creature)
             ? rules.first_speed + rules.speed_per_level * (creature.get_or<Level>().number - 1)
             : 0;
}

int speed_of(const View& creature, const MovementSettings& rules) {
  const std::int64_t base = base_speed_of(creature, rules);
  std::int64_t speed = base;
  if (const auto* change = creature.get<SpeedChange>(); change != nullptr && base > 0) {
    speed = base * (1000 + change->thousandths) / 1000 + change->plus;
    speed = std::max<std::int64_t>(std::min<std::int64_t>(speed, change->to.value_or(65535)), 1);
  }
  if (is_player(creature))
    speed = std::max<std::int64_t>(std::min<std::int64_t>(speed, rules.fastest), rules.slowest);
  return static_cast<int>(speed);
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

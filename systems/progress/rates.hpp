// How fast characters rise, as multiples of the rule book.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct RateStage {
  Ranged<1, 65535> from_level = 1;
  double rate = 1;
};
TESSERA_STRUCT(RateStage, from_level, rate)

struct RatesSettings {
  double experience = 1;
  std::vector<RateStage> stages;  // the highest that a character has reached counts in place of `experience`
  double skills = 1;
  double magic = 1;
  double loot = 1;
};
TESSERA_SETTINGS(RatesSettings, experience, stages, skills, magic, loot)

// Rounded down, and kept within 0 to `most`.
inline std::int64_t scaled(std::int64_t amount, double rate, std::int64_t most) {
  const double product = static_cast<double>(amount) * rate + 1e-6;
  if (!(product > 0)) return 0;
  return product >= static_cast<double>(most) ? most : static_cast<std::int64_t>(product);
}

}  // namespace tessera

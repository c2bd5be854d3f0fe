// Experience and levels.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

constexpr std::int64_t experience_for(std::int64_t level) {
  return 50 * (level * level * level - 6 * level * level + 17 * level - 12) / 3;
}
int level_for(std::int64_t experience);
// Towards the next level.
int percent_for(std::int64_t experience);

// What killing it is worth.
struct Bounty {
  Ranged<0, 2'000'000'000> experience = 0;
};
TESSERA_ATTRIBUTE(Bounty, experience)

struct GainExperience {
  Entity target;
  std::int64_t amount = 0;
  Entity victim;  // with one, the stages, the rate and stamina apply
};
TESSERA_REQUEST(GainExperience, target, amount, victim)

struct ExperienceGained {
  Entity target;
  std::int64_t amount = 0;
};
TESSERA_EVENT(ExperienceGained, target, amount)

// Its level, health, mana and capacity follow, up or down.
struct SetExperience {
  Entity target;
  std::int64_t total = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SetExperience, target, total)

struct LevelChanged {
  Entity target;
  int from = 0;
  int to = 0;
};
TESSERA_EVENT(LevelChanged, target, from, to)

// A character that was made with a level has at least the experience of that.
std::int64_t experience_of(const View& character);

}  // namespace tessera

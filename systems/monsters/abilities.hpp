// What a monster does by itself, each at its own interval and chance.
#pragma once

#include "systems/magic/magic.hpp"

namespace tessera {

using Interval = RangedDuration<100, 86'400'000>;

struct Melee {
  Ranged<0, damage_max> max = 0;
  Ranged<0, damage_max> min = 0;
  Interval every = 2s;
  Ranged<0, 100> chance = 100;
  std::vector<Condition> conditions;  // unless the blow is stopped
};
TESSERA_ATTRIBUTE(Melee, max, min, every, chance, conditions)

// For a file that gives these two in place of the max.
constexpr int melee_max(std::int64_t skill, std::int64_t attack) {
  return static_cast<int>(std::clamp<std::int64_t>((attack * (skill + 10) + 19) / 20, 0, damage_max));
}

// One that is aggressive needs a quarry, in range and in sight.
struct Ability {
  PrefabId spell;  // invoked at no cost, in place of the magic
  Magic magic;
  Interval every = 2s;
  Ranged<0, 100> chance = 100;
};
TESSERA_STRUCT(Ability, spell, magic, every, chance)

struct Abilities {
  std::vector<Ability> all;
};
TESSERA_ATTRIBUTE(Abilities, all)

struct Voices {
  std::vector<std::string> says;
  std::vector<std::string> yells;
  Interval every = 5s;
  Ranged<0, 100> chance = 10;
};
TESSERA_ATTRIBUTE(Voices, says, yells, every, chance)

struct Calling {
  PrefabId what;
  Ranged<0, 100> most = 100;
  Interval every = 2s;
  Ranged<0, 100> chance = 100;
};
TESSERA_STRUCT(Calling, what, most, every, chance)

struct Summoner {
  std::vector<Calling> calls;
  Ranged<0, 100> most = 2;  // in all
};
TESSERA_ATTRIBUTE(Summoner, calls, most)

}  // namespace tessera

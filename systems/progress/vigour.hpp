// Food, soul, stamina and training while offline.
#pragma once

#include "systems/progress/skills.hpp"

namespace tessera {

struct Food {
  RangedDuration<0, 86'400'000> feeds = 60s;
  std::string sound = "Munch.";
};
TESSERA_ATTRIBUTE(Food, feeds, sound)

// It regenerates until then, by its own clock.
struct Fed {
  Duration until{};
};
TESSERA_ATTRIBUTE(Fed, until)

struct Soul {
  Ranged<0, 255> points = 100;
};
TESSERA_ATTRIBUTE(Soul, points)

struct Stamina {
  Ranged<0, 65535> minutes = 2520;
};
TESSERA_ATTRIBUTE(Stamina, minutes)

struct StaminaSettings {
  bool is_on = true;
  Ranged<0, 65535> most = 2520;  // in minutes, like the next two
  Ranged<0, 65535> bonus_above = 2400;
  Ranged<0, 65535> low_at = 840;
  Ranged<0, 10'000> bonus_percent = 150;
  Ranged<0, 100> low_percent = 50;
  Duration rest_after = 10min;
  RangedDuration<1, 86'400'000> rest_per_minute = 3min;
  RangedDuration<1, 86'400'000> rest_per_bonus_minute = 10min;
};
TESSERA_SETTINGS(StaminaSettings, is_on, most, bonus_above, low_at, bonus_percent, low_percent, rest_after,
                 rest_per_minute, rest_per_bonus_minute)

// It has just logged in, after that long.
struct Returned {
  Entity target;
  Duration away{};
};
TESSERA_EVENT(Returned, target, away)

// Using it logs a premium character out, to train that skill meanwhile.
struct TrainingPost {
  Skill skill = Skill::sword;
};
TESSERA_ATTRIBUTE(TrainingPost, skill)

// How long it can train offline, as of its last login or logout.
struct TrainingTime {
  Duration left = 12h;
};
TESSERA_ATTRIBUTE(TrainingTime, left)

}  // namespace tessera

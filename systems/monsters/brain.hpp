// How a creature that no player steers decides what to do.
#pragma once

#include "server/world/view.hpp"
#include "systems/combat/elements.hpp"

namespace tessera {

// It is Asleep while no player is near. Awake, it gets a Think with each Update.
struct Brain {
  using Percent = Ranged<0, 100>;
  bool is_hostile = true;
  Ranged<1, 12> distance = 1;             // that it keeps from its quarry
  Ranged<0, 2'000'000'000> flees_at = 0;  // health
  Percent stillness = 95;                 // in position, it sidesteps the rest of the time
  RangedDuration<0, 86'400'000> retargets_every = 0s;
  Percent retarget_chance = 0;
  std::optional<Ranged<0, 1000>>
      roams;  // how far from its Home it wanders; without it, as far as monsters may
  RangedDuration<0, 86'400'000> wanders_every = 1s;  // 0 is never
  bool pushes_items = false;
  bool pushes_creatures = false;
  std::vector<Element> crosses;  // the fields that it walks through though they hurt
};
TESSERA_ATTRIBUTE(Brain, is_hostile, distance, flees_at, stillness, retargets_every, retarget_chance, roams,
                  wanders_every, pushes_items, pushes_creatures, crosses)

// Where it was made.
struct Home {
  static constexpr Traits traits{.saved = false};
  Position position;
};
TESSERA_ATTRIBUTE(Home, position)

// Claim this to replace its whole mind. The stock rule emits the next three.
struct Think {
  Entity actor;
};
TESSERA_REQUEST(Think, actor)

// Keeps, drops or picks a Quarry.
struct ChooseQuarry {
  Entity actor;
};
TESSERA_REQUEST(ChooseQuarry, actor)

// Uses the abilities, summons and voices that are due.
struct UseAbilities {
  Entity actor;
};
TESSERA_REQUEST(UseAbilities, actor)

// Takes a step, or does not. After a step it is asked again, once the creature has rested.
struct Prowl {
  static constexpr Traits traits{.saved = false};
  Entity actor;
};
TESSERA_REQUEST(Prowl, actor)

// Holds it on the actor, and keeps it from fleeing.
struct Challenge {
  Entity actor;
  Entity target;
  Duration lasts = 8s;
};
TESSERA_REQUEST(Challenge, actor, target, lasts)

}  // namespace tessera

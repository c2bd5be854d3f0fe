// What a vocation means. The figures of the vocation "knight" are in the prefab "vocation knight".
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/world.hpp"
#include "systems/combat/bonuses.hpp"

namespace tessera {

// Each level of a skill takes this many times the tries of the last.
struct SkillFactors {
  double fist = 1.5;
  double club = 2;
  double sword = 2;
  double axe = 2;
  double distance = 2;
  double shielding = 1.5;
  double fishing = 1.1;
  double magic = 3;
};
TESSERA_STRUCT(SkillFactors, fist, club, sword, axe, distance, shielding, fishing, magic)

// The tries that it takes to leave the first level.
struct FirstTries {
  using Tries = Ranged<1, 1'000'000>;
  Tries melee = 50;
  Tries distance = 30;
  Tries shielding = 100;
  Tries fishing = 20;
  Tries magic = 1600;
};
TESSERA_STRUCT(FirstTries, melee, distance, shielding, fishing, magic)

// The defaults are those of "vocation none".
struct Aptitudes {
  using Gain = Ranged<0, 10'000>;
  using Percent = Ranged<0, 10'000>;
  std::string name;  // as players see it
  std::uint8_t client_id = 0;
  Gain health_gain = 5;  // for each level
  Gain mana_gain = 5;
  Gain capacity_gain = 10;
  SkillFactors factors;
  Recovery health{1, 12s};  // while fed
  Recovery mana{2, 6s};
  Ranged<0, 255> soul_max = 100;
  RangedDuration<100, 86'400'000> soul_every = 120s;
  RangedDuration<100, 60'000> strikes_every = 2s;
  Percent melee = 100;  // these four scale its damage, defence and armour
  Percent distance = 100;
  Percent defence = 100;
  Percent armour = 100;
  PrefabId promotion;  // whose figures count while it is Promoted and Premium
  FirstTries first_tries;
};
TESSERA_ATTRIBUTE(Aptitudes, name, client_id, health_gain, mana_gain, capacity_gain, factors, health, mana,
                  soul_max, soul_every, strikes_every, melee, distance, defence, armour, promotion,
                  first_tries)

struct Premium {};
TESSERA_ATTRIBUTE(Premium)

struct Promoted {};
TESSERA_ATTRIBUTE(Promoted)

inline bool is_promoted(const View& character) {
  return character.has<Promoted>() && character.has<Premium>();
}

// Those of "vocation none", for a name that the pack lacks.
const Aptitudes& aptitudes_of(const Prefabs& prefabs, std::string_view vocation);
const Aptitudes& aptitudes_of(const World& world, const View& character);

std::int64_t tries_to_advance(const Aptitudes& aptitudes, Skill skill, int level);
// Towards its next level.
int percent_of(const World& world, const View& character, Skill skill);

// Gives it that vocation, and the health, mana and capacity that it would have gained in that so far.
struct ChooseVocation {
  Entity target;
  std::string name;
};
TESSERA_REQUEST(ChooseVocation, target, name)

// Who can wear, wield, drink or cast it. Staff can anything.
struct Requirements {
  Ranged<0, 65535> level = 0;
  Ranged<0, 65535> magic_level = 0;
  std::vector<std::string> vocations;  // with none, all. A name includes its promotion
  bool premium = false;
};
TESSERA_ATTRIBUTE(Requirements, level, magic_level, vocations, premium)

bool has_vocation(const World& world, const View& character, std::span<const std::string> names);
// Of that thing's Requirements. Only players are held to them.
Verdict check_requirements(const World& world, const View& creature, const View& thing);

}  // namespace tessera

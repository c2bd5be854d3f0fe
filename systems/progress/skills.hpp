// A character's skills, and how they rise.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

enum class Skill : std::uint8_t { fist, club, sword, axe, distance, shielding, fishing, magic };
TESSERA_ENUM(Skill, fist, club, sword, axe, distance, shielding, fishing, magic)
inline constexpr std::array all_skills = codec::values_of(codec::Enumerators<Skill>{});

constexpr int first_level_of(Skill skill) { return skill == Skill::magic ? 0 : 10; }

struct Proficiency {
  Ranged<0, 65535> level = first_level_of(Skill::fist);
  std::int64_t tries = 0;  // towards the next
};
TESSERA_STRUCT(Proficiency, level, tries)

struct Skills {
  static constexpr Traits traits{.coalesced = true};
  Proficiency fist;
  Proficiency club;
  Proficiency sword;
  Proficiency axe;
  Proficiency distance;
  Proficiency shielding;
  Proficiency fishing;
  Proficiency magic{first_level_of(Skill::magic)};

  static constexpr auto field(Skill skill) {
    using S = Skills;
    return std::array{&S::fist,     &S::club,      &S::sword,   &S::axe,
                      &S::distance, &S::shielding, &S::fishing, &S::magic}
        .at(static_cast<std::size_t>(skill));
  }
  Proficiency& operator[](Skill skill) { return this->*field(skill); }
  const Proficiency& operator[](Skill skill) const { return this->*field(skill); }
};
TESSERA_ATTRIBUTE(Skills, fist, club, sword, axe, distance, shielding, fishing, magic)

// The tries of magic are mana spent. The rates apply.
struct Train {
  Entity target;
  Skill skill = Skill::fist;
  Ranged<0, 2'000'000'000> tries = 1;
};
TESSERA_REQUEST(Train, target, skill, tries)

struct SkillAdvanced {
  Entity target;
  Skill skill = Skill::fist;
  int level = 0;
};
TESSERA_EVENT(SkillAdvanced, target, skill, level)

}  // namespace tessera

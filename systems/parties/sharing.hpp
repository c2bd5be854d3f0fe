// Shared experience.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct SharedExperienceSettings {
  Ranged<0, 65535> range = 30;  // from the leader
  Ranged<0, 15> floors = 1;
  RangedDuration<1, 86'400'000> active_for = 60s;  // after attacking a monster or healing a member
  Ranged<0, 1000> level_numerator = 2;             // these two: the part of the highest level that all need
  Ranged<1, 1000> level_denominator = 3;
  std::vector<Ranged<0, 10'000>> bonuses{20, 30, 60, 100};  // percent, for 1, 2, 3... different vocations
  Ranged<0, 2'000'000'000> bonus_from = 20;                 // the experience that a monster must give
};
TESSERA_SETTINGS(SharedExperienceSettings, range, floors, active_for, level_numerator, level_denominator,
                 bonuses, bonus_from)

int party_min_level(int highest, const SharedExperienceSettings& rules);

struct PartyKill {
  std::int64_t bounty = 0;  // all that the monster gives
  std::int64_t earned = 0;  // the party's part of that
  int members = 1;
  int vocations = 1;
};
// What each member gets, before the rates and its stamina.
std::int64_t party_share(const PartyKill& kill, const SharedExperienceSettings& rules);

struct ShareExperience {
  Entity actor;
  bool is_on = true;
};
TESSERA_REQUEST(ShareExperience, actor, is_on)

// `waiting` is for the others, and `lacking` for a member that does not meet the conditions.
enum class SharingState : std::uint8_t { active, waiting, lacking };
TESSERA_ENUM(SharingState, active, waiting, lacking)

// On each member while it is switched on.
struct PartySharing {
  static constexpr Traits traits{.saved = false, .sealed = true};
  SharingState state = SharingState::active;
};
TESSERA_ATTRIBUTE(PartySharing, state)

}  // namespace tessera

// Parties. One lasts only while its members are in the world.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

struct PartiesSettings {
  Ranged<2, 200> members_max = 50;  // with those who are invited
  bool friendly_fire = false;       // members can hurt one another, with no skull or block for it
  bool green_skulls = true;         // which members see on one another, in an open world
};
TESSERA_SETTINGS(PartiesSettings, members_max, friendly_fire, green_skulls)

// On its leader.
struct Party {
  static constexpr Traits traits{.saved = false, .findable = true, .sealed = true};
  std::int64_t number = 0;  // no other party has it now. It is the circle of its channel
  Entity leader;
  std::vector<Entity> members;  // with the leader, the longest-standing first
  std::vector<Entity> invited;
  bool shares_experience = false;  // the leader has switched it on
};
TESSERA_ATTRIBUTE(Party, number, leader, members, invited, shares_experience)

// On each member, the leader too.
struct PartyMember {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::int64_t number = 0;
  Entity leader;
  bool has_green_skull = false;
};
TESSERA_ATTRIBUTE(PartyMember, number, leader, has_green_skull)

// Null if it is in none.
inline const Party* party_of(const World& world, const View& player) {
  const auto* member = player.get<PartyMember>();
  return member != nullptr ? world[member->leader].get<Party>() : nullptr;
}

// Nobody is its own mate.
inline bool are_party_mates(const View& one, const View& other) {
  const auto *first = one.get<PartyMember>(), *second = other.get<PartyMember>();
  return first != nullptr && second != nullptr && first->number == second->number &&
         one.handle() != other.handle();
}

inline bool has_invited(const View& leader, Entity player) {
  const auto* party = leader.get<Party>();
  return party != nullptr && std::ranges::count(party->invited, player) > 0;
}

// An actor that is in no party founds one.
struct InviteToParty {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(InviteToParty, actor, target)

// The target is the leader.
struct JoinParty {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(JoinParty, actor, target)

struct RevokePartyInvitation {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(RevokePartyInvitation, actor, target)

struct PassPartyLead {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(PassPartyLead, actor, target)

struct LeaveParty {
  Entity actor;
};
TESSERA_REQUEST(LeaveParty, actor)

}  // namespace tessera

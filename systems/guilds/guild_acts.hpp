// What players can do about guilds. Guilds, ranks and members are named in any letter case.
#pragma once

#include "systems/guilds/guild.hpp"

namespace tessera {

struct GuildsSettings {
  std::string command = "!guild";
  std::string war_command = "!war";
  Ranged<1, 65535> founder_level = 1;
  bool founder_needs_premium = false;
  std::string leader_rank = "Leader";  // these three are the ranks of a new guild
  std::string vice_rank = "Vice Leader";
  std::string member_rank = "Member";
  Ranged<3, 100> ranks_max = 20;
  Ranged<1, 100'000> members_max = 10'000;
  Duration invitation_lasts = 720h;
  Ranged<1, 100> invitations_max = 20;  // of one character; a further one replaces the oldest
};
TESSERA_SETTINGS(GuildsSettings, command, war_command, founder_level, founder_needs_premium, leader_rank,
                 vice_rank, member_rank, ranks_max, members_max, invitation_lasts, invitations_max)

struct FoundGuild {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(FoundGuild, actor, name)

// By its leader, or by staff.
struct DisbandGuild {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(DisbandGuild, actor, guild)

// The target is no guild any more, and is soon destroyed.
struct GuildDisbanded {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::string name;
};
TESSERA_EVENT(GuildDisbanded, target, name)

// For a character that is not in memory, this is asked again once it is.
struct InviteToGuild {
  Entity actor;
  std::string name;
  bool is_revoked = false;  // takes the invitation back
};
TESSERA_REQUEST(InviteToGuild, actor, name, is_revoked)

struct GuildInvitation {
  std::int64_t guild = 0;  // its id
  std::string name;
  Time until;
};
TESSERA_STRUCT(GuildInvitation, guild, name, until)

// Of a character, the oldest first. Some may have lapsed.
struct GuildInvitations {
  std::vector<GuildInvitation> all;
};
TESSERA_ATTRIBUTE(GuildInvitations, all)

struct JoinGuild {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(JoinGuild, actor, guild)

struct LeaveGuild {
  Entity actor;
};
TESSERA_REQUEST(LeaveGuild, actor)

struct ExcludeFromGuild {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(ExcludeFromGuild, actor, name)

struct SetGuildRank {
  Entity actor;
  std::string name;
  std::string rank;
};
TESSERA_REQUEST(SetGuildRank, actor, name, rank)

struct SetGuildTitle {
  Entity actor;
  std::string name;
  std::string title;
};
TESSERA_REQUEST(SetGuildTitle, actor, name, title)

struct PassGuildLead {
  Entity actor;
  std::string name;
  std::string guild;  // staff name one; without it, the actor's
};
TESSERA_REQUEST(PassGuildLead, actor, name, guild)

// It stands above the others of its level.
struct AddGuildRank {
  Entity actor;
  std::string rank;
  RankLevel level = RankLevel::member;
};
TESSERA_REQUEST(AddGuildRank, actor, rank, level)

struct RenameGuildRank {
  Entity actor;
  std::string rank;
  std::string to;
};
TESSERA_REQUEST(RenameGuildRank, actor, rank, to)

// Those who have it get the lowest.
struct RemoveGuildRank {
  Entity actor;
  std::string rank;
};
TESSERA_REQUEST(RemoveGuildRank, actor, rank)

struct SetGuildMessage {
  Entity actor;
  std::string text;
};
TESSERA_REQUEST(SetGuildMessage, actor, text)

// These two tell the actor. Without a name, of its own guild.
struct DescribeGuild {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(DescribeGuild, actor, guild)

struct ListGuildMembers {
  Entity actor;
  std::string guild;
  int page = 1;
};
TESSERA_REQUEST(ListGuildMembers, actor, guild, page)

}  // namespace tessera

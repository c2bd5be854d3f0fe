// Who is in which guild. A guild is a parked entity that is always in memory, and holds a seat for each
// member. So no act of a guild needs its offline members, and none rewrites a list of them.
#pragma once

#include "server/base/text.hpp"
#include "server/world/world.hpp"

namespace tessera {

enum class RankLevel : std::uint8_t { none, member, vice, leader };
TESSERA_ENUM(RankLevel, none, member, vice, leader)

struct GuildRank {
  int id = 0;  // never used twice in a guild
  std::string name;
  RankLevel level = RankLevel::member;
};
TESSERA_STRUCT(GuildRank, id, name, level)

struct Guild {
  static constexpr Traits traits{.sealed = true};
  std::int64_t id = 0;  // never used twice
  std::string name;
  std::string message;
  std::vector<GuildRank> ranks;  // from the leader's down
  int ranks_made = 0;
  Entity leader;  // a seat
  Time founded;
};
TESSERA_ATTRIBUTE(Guild, id, name, message, ranks, ranks_made, leader, founded)

struct GuildKey {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string name;  // in lower case
};
TESSERA_ATTRIBUTE(GuildKey, name)

struct GuildSeat {
  static constexpr Traits traits{.sealed = true};
  std::int64_t character = 0;  // as in Character
  std::string name;
  int rank = 0;  // an id; if that rank is gone, the lowest
  std::string title;
};
TESSERA_ATTRIBUTE(GuildSeat, character, name, rank, title)

// On a character. The seat or its guild may be gone, so read it with the functions below.
struct InGuild {
  static constexpr Traits traits{.sealed = true};
  Entity seat;
};
TESSERA_ATTRIBUTE(InGuild, seat)

// The guild of a character who is playing, its rank or that rank's name is another now. The news of an act
// that touches many comes over some milliseconds. What changed while a character was offline is not told.
struct GuildChanged {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(GuildChanged, target)

// In any letter case.
inline View guild_named(const World& world, std::string_view name) {
  return world.find(GuildKey{lower_case(trim(name))});
}

// Nothing, for a character in no guild.
inline View seat_of(const World& world, const View& character) {
  const auto* membership = character.get<InGuild>();
  if (membership == nullptr) return {};
  const View seat = world[membership->seat];
  return world[seat.place().parent].has<Guild>() ? seat : View();
}

inline View guild_of(const World& world, const View& character) {
  return world[seat_of(world, character).place().parent];
}

// Null for what is no seat of a guild.
inline const GuildRank* rank_of_seat(const World& world, const View& seat) {
  const auto* guild = world[seat.place().parent].get<Guild>();
  const auto* held = seat.get<GuildSeat>();
  if (guild == nullptr || held == nullptr || guild->ranks.empty()) return nullptr;
  for (const GuildRank& rank : guild->ranks) {
    if (rank.id == held->rank) return &rank;
  }
  return &guild->ranks.back();
}

// These three give an empty name, or `none`, for a character in no guild.
inline std::string_view guild_name_of(const World& world, const View& character) {
  const auto* guild = guild_of(world, character).get<Guild>();
  return guild != nullptr ? std::string_view(guild->name) : std::string_view();
}

inline std::string_view rank_name_of(const World& world, const View& character) {
  const GuildRank* rank = rank_of_seat(world, seat_of(world, character));
  return rank != nullptr ? std::string_view(rank->name) : std::string_view();
}

inline RankLevel rank_level_of(const World& world, const View& character) {
  const GuildRank* rank = rank_of_seat(world, seat_of(world, character));
  return rank != nullptr ? rank->level : RankLevel::none;
}

}  // namespace tessera

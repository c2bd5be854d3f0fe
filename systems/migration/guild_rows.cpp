// Guilds, with their ranks, members, invitations and the wars that are on.
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/migration/migration.hpp"

namespace tessera::migration {
namespace {

using Halls = std::map<std::int64_t, Thing>;

// The rules count on a rank of each level.
std::vector<GuildRank> ranks_of(const Migration& migration, std::int64_t guild) {
  std::vector<GuildRank> ranks;
  int last_id = 0;
  for (const OldRow& row : migration.old.rows("guild_ranks", guild)) {
    ranks.push_back({row.number("id", 0, INT32_MAX / 2), row.text("name"),
                     static_cast<RankLevel>(row.number("level", 1, 3))});
    last_id = std::max(last_id, ranks.back().id);
  }
  const auto& rules = migration.settings.get<GuildsSettings>();
  for (const auto& [level, name] : {std::pair(RankLevel::leader, rules.leader_rank),
                                    {RankLevel::vice, rules.vice_rank},
                                    {RankLevel::member, rules.member_rank}}) {
    if (std::ranges::count(ranks, level, &GuildRank::level) == 0) ranks.push_back({++last_id, name, level});
  }
  std::ranges::stable_sort(ranks, std::greater(), &GuildRank::level);
  return ranks;
}

// Its leader comes first: its owner, or else a member of the highest rank.
std::vector<GuildSeat> seats_of(Migration& migration, const Guild& guild, std::int64_t owner) {
  std::vector<GuildSeat> seats;
  for (const OldRow& row : migration.old.rows("guild_membership", guild.id)) {
    NewPlayer* member = migration.player(row.number("player_id"));
    if (member == nullptr || member->seat != 0) {
      migration.report.lose("guild members that do not come along, or are in a guild already",
                            fmt::format("character {} of {}", row.number("player_id"), guild.name));
      continue;
    }
    member->seat = migration.world.reserve();
    seats.push_back(
        {row.number("player_id"), member->name, row.number("rank_id", 0, INT32_MAX), row.text("nick")});
  }
  std::ranges::stable_sort(seats, {}, [&](const GuildSeat& seat) {
    return std::pair(seat.character != owner, std::ranges::find(guild.ranks, seat.rank, &GuildRank::id));
  });
  if (seats.empty()) return seats;
  if (seats.front().character != owner) {
    migration.report.change("guilds whose owner is no member have another leader",
                            fmt::format("{}: {}", guild.name, seats.front().name));
  }
  seats.front().rank = guild.ranks.front().id;
  return seats;
}

std::optional<Thing> hall_of(Migration& migration, const OldRow& row) {
  Guild guild{.id = row.number("id"),
              .name = std::string(trim(row.text("name"))),
              .message = row.text("motd"),
              .ranks = ranks_of(migration, row.number("id")),
              .founded = row.time("creationdata")};
  guild.ranks_made = std::ranges::max(guild.ranks, {}, &GuildRank::id).id;
  Thing hall{.id = migration.world.reserve()};
  for (const GuildSeat& seat : seats_of(migration, guild, row.number("ownerid"))) {
    hall.contents.push_back({.own = entity(seat, GuildSeatKey{guild.id, lower_case(seat.name)}),
                             .id = migration.players.at(seat.character).seat});
  }
  if (hall.contents.empty()) return std::nullopt;
  guild.leader = store::as_handle(hall.contents.front().id);
  migration.guild_names[guild.id] = guild.name;
  hall.set(GuildKey{lower_case(guild.name)}, guild);
  return hall;
}

// TFS's wars have no terms, so each gets the widest that the settings allow.
void bring_war(Migration& migration, const OldRow& row, Halls& halls) {
  const auto& rules = migration.settings.get<WarsSettings>();
  const std::vector<OldRow> kills = migration.old.rows("guildwar_kills", row.number("id"));
  const store::Id id = migration.world.reserve();
  const auto join = [&](std::int64_t guild) {
    Thing& hall = halls.at(guild);
    auto wars = migration.pack.view(hall.own).get_or<GuildWars>();
    wars.all.push_back(store::as_handle(id));
    hall.set(std::move(wars));
    const auto is_its = [&](const OldRow& kill) { return kill.number("killerguild") == guild; };
    return WarSide{store::as_handle(hall.id), migration.guild_names.at(guild),
                   static_cast<int>(std::ranges::count_if(kills, is_its))};
  };
  GuildWar war{.challenger = join(row.number("guild1")),
               .challenged = join(row.number("guild2")),
               .days = rules.days_most,
               .is_on = true,
               .until = migration.now + 24h * rules.days_most.value};
  war.kills = std::max(war.challenger.kills, war.challenged.kills) + rules.kills_most;
  migration.report.change("wars have terms",
                          fmt::format("{} and {}: {} more days, or {} kills", war.challenger.name,
                                      war.challenged.name, war.days, war.kills));
  migration.world.add({.own = entity(std::move(war)), .id = id});
  migration.report.count("guild wars");
}

void bring_wars(Migration& migration, Halls& halls) {
  constexpr std::int64_t active = 1;
  std::set<std::pair<std::int64_t, std::int64_t>> enemies;
  for (const std::int64_t id : migration.old.keys("guild_wars")) {
    const OldRow row = migration.old.rows("guild_wars", id).front();
    const std::int64_t one = row.number("guild1"), other = row.number("guild2");
    if (row.number("status") == active && row.number("ended") == 0 && one != other && halls.contains(one) &&
        halls.contains(other) && enemies.insert(std::minmax(one, other)).second) {
      bring_war(migration, row, halls);
    } else {
      migration.report.lose("wars that are not on", fmt::format("id {}", id));
    }
  }
}

}  // namespace

void bring_guilds(Migration& migration) {
  Halls halls;
  std::set<std::string> names;
  for (const std::int64_t id : migration.old.keys("guilds")) {
    const OldRow row = migration.old.rows("guilds", id).front();
    const bool is_valid =
        id > 0 && id <= INT32_MAX && names.insert(lower_case(trim(row.text("name")))).second;
    if (auto hall = is_valid ? hall_of(migration, row) : std::nullopt) {
      halls[id] = std::move(*hall);
    } else {
      migration.report.lose("guilds without members, or with the name of another", row.text("name"));
    }
  }
  for (const std::int64_t id : migration.old.keys("guild_membership")) {
    if (!halls.contains(id))
      migration.report.lose("members of guilds that do not come along", fmt::format("guild {}", id));
  }
  migration.report.count("guilds", std::ssize(halls));
  bring_wars(migration, halls);
  for (const auto& [id, hall] : halls) migration.world.add(hall);
  if (!halls.empty())
    migration.world.set_by_name(migration.root, "guilds_founded",
                                one_field("count", write_value(halls.rbegin()->first)));
}

void add_membership(Migration& migration, std::int64_t id, Thing& character) {
  const NewPlayer& player = migration.players.at(id);
  if (player.seat != 0) character.set(InGuild{store::as_handle(player.seat)});
  const Time until = migration.now + migration.settings.get<GuildsSettings>().invitation_lasts;
  GuildInvitations invitations;
  for (const OldRow& row : migration.old.rows("guild_invites", id)) {
    if (const auto guild = migration.guild_names.find(row.number("guild_id"));
        guild != migration.guild_names.end()) {
      invitations.all.push_back({guild->first, guild->second, until});
    } else {
      migration.report.lose("invitations to guilds that do not come along", player.name);
    }
  }
  if (!invitations.all.empty()) character.set(std::move(invitations));
}

}  // namespace tessera::migration

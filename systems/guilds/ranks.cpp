// The leader shapes the ranks. Leader and vice leaders give ranks and titles to those below them.
#include "server/prelude.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"

namespace {

constexpr std::size_t title_length_max = 30;
constexpr const char* no_such_rank = "The guild has no rank of that name.";
constexpr const char* rank_exists = "The guild has a rank of that name already.";

auto rank_named(auto& guild, std::string_view name) {
  const std::string wanted = lower_case(guilds::parse_name(name).value_or(std::string(name)));
  return std::ranges::find_if(guild.ranks,
                              [&](const GuildRank& rank) { return lower_case(rank.name) == wanted; });
}

void give_rank(const World& world, const guilds::Standing& to, const GuildRank& rank, Commands& commands) {
  GuildSeat member = to.member;
  member.rank = rank.id;
  commands.append(Set{to.seat, member});
  commands.append(guilds::announce(to.guild, fmt::format("{} is now {}.", member.name, rank.name)));
  guilds::report_change(world, member, fmt::format("Your rank is now {}.", rank.name), commands);
}

Commands set_rank(const SetGuildRank& set, const Context& ctx) {
  const auto own = guilds::standing_of(ctx.world, set.actor, RankLevel::vice);
  if (!own) return tl::unexpected(own.error());
  const auto other = guilds::member_named(ctx.world, own->hall, set.name);
  if (!other) return tl::unexpected(other.error());
  const auto rank = rank_named(own->guild, set.rank);
  if (rank == own->guild.ranks.end()) return refuse(no_such_rank);
  if (other->rank.level >= own->rank.level || rank->level >= own->rank.level)
    return refuse("You can give only ranks below yours, to those below you.");
  Commands commands{guilds::tell(set.actor, fmt::format("{} is now {}.", other->member.name, rank->name))};
  give_rank(ctx.world, *other, *rank, commands);
  return commands;
}

Commands set_title(const SetGuildTitle& set, const Context& ctx) {
  const auto own = guilds::standing_of(ctx.world, set.actor, RankLevel::vice);
  if (!own) return tl::unexpected(own.error());
  const auto other = guilds::member_named(ctx.world, own->hall, set.name);
  if (!other) return tl::unexpected(other.error());
  if (own->rank.level != RankLevel::leader && other->rank.level >= own->rank.level)
    return refuse("You can give titles only to those below you.");
  const auto title = guilds::parse_line(set.title, "title", title_length_max);
  if (!title) return tl::unexpected(title.error());
  GuildSeat member = other->member;
  member.title = *title;
  return {Set{other->seat, member},
          guilds::tell(set.actor, title->empty() ? fmt::format("{} has no title now.", member.name)
                                                 : fmt::format("{} has the title {}.", member.name, *title))};
}

Commands pass_lead(const PassGuildLead& handing, const Context& ctx) {
  const auto hall = guilds::guild_led(ctx.world, handing.actor, handing.guild);
  if (!hall) return tl::unexpected(hall.error());
  const auto heir = guilds::member_named(ctx.world, *hall, handing.name);
  if (!heir) return tl::unexpected(heir.error());
  if (heir->rank.level == RankLevel::leader) return fail("{} leads the guild already.", heir->member.name);
  Guild guild = heir->guild;
  const View seat = ctx.world[std::exchange(guild.leader, heir->seat.handle())];
  Commands commands{Set{*hall, guild}};
  if (const auto* former = seat.get<GuildSeat>())
    give_rank(ctx.world, {*hall, seat, guild, *former, guild.ranks.front()}, guild.ranks.at(1), commands);
  give_rank(ctx.world, *heir, guild.ranks.front(), commands);
  commands.append(
      guilds::tell(handing.actor, fmt::format("{} leads {} now.", heir->member.name, guild.name)));
  return commands;
}

Commands add_rank(const AddGuildRank& add, const Context& ctx) {
  const auto own = guilds::standing_of(ctx.world, add.actor, RankLevel::leader);
  if (!own) return tl::unexpected(own.error());
  const auto name = guilds::parse_name(add.rank);
  if (!name) return tl::unexpected(name.error());
  Guild guild = own->guild;
  if (add.level != RankLevel::vice && add.level != RankLevel::member)
    return refuse("A new rank is of the level vice or member.");
  if (rank_named(guild, *name) != guild.ranks.end()) return refuse(rank_exists);
  if (const int most = ctx.settings<GuildsSettings>().ranks_max; std::ssize(guild.ranks) >= most)
    return fail("A guild has at most {} ranks.", most);
  const auto below =
      std::ranges::find_if(guild.ranks, [&](const GuildRank& rank) { return rank.level <= add.level; });
  guild.ranks.insert(below, {++guild.ranks_made, *name, add.level});
  return {Set{own->hall, std::move(guild)}, guilds::tell(add.actor, fmt::format("{} is a rank now.", *name))};
}

Commands rename_rank(const RenameGuildRank& rename, const Context& ctx) {
  const auto own = guilds::standing_of(ctx.world, rename.actor, RankLevel::leader);
  if (!own) return tl::unexpected(own.error());
  const auto name = guilds::parse_name(rename.to);
  if (!name) return tl::unexpected(name.error());
  Guild guild = own->guild;
  const auto rank = rank_named(guild, rename.rank), namesake = rank_named(guild, *name);
  if (rank == guild.ranks.end()) return refuse(no_such_rank);
  if (namesake != guild.ranks.end() && namesake != rank) return refuse(rank_exists);
  Commands commands{guilds::tell(rename.actor, fmt::format("{} is called {} now.", rank->name, *name))};
  rank->name = *name;
  commands.append(Set{own->hall, guild});
  guilds::report_changes(ctx.world, own->hall, rank->id, commands);
  return commands;
}

Commands remove_rank(const RemoveGuildRank& remove, const Context& ctx) {
  const auto own = guilds::standing_of(ctx.world, remove.actor, RankLevel::leader);
  if (!own) return tl::unexpected(own.error());
  Guild guild = own->guild;
  const auto rank = rank_named(guild, remove.rank);
  if (rank == guild.ranks.end()) return refuse(no_such_rank);
  if (std::ranges::count(guild.ranks, rank->level, &GuildRank::level) == 1)
    return refuse("A guild keeps a rank of each level.");
  Commands commands{guilds::tell(remove.actor, fmt::format("{} is no longer a rank.", rank->name))};
  guilds::report_changes(ctx.world, own->hall, rank->id, commands);
  guild.ranks.erase(rank);
  commands.append(Set{own->hall, std::move(guild)});
  return commands;
}

}  // namespace

TESSERA_SYSTEM(guild_ranks) {
  system.fallback<SetGuildRank>(&set_rank);
  system.fallback<SetGuildTitle>(&set_title);
  system.fallback<PassGuildLead>(&pass_lead);
  system.fallback<AddGuildRank>(&add_rank);
  system.fallback<RenameGuildRank>(&rename_rank);
  system.fallback<RemoveGuildRank>(&remove_rank);
}

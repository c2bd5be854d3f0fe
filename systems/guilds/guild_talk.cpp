// A guild's channel and its message, and what anybody may learn of a guild.
#include "server/base/calendar.hpp"
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/guild_views.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/social/channels.hpp"
#include "systems/things/sight.hpp"

namespace {

constexpr std::size_t message_length_max = 200;
constexpr std::size_t members_on_a_page = 30;

Commands describe_guild(const DescribeGuild& describe, const Context& ctx) {
  const auto hall = guilds::guild_meant(ctx.world, describe.actor, describe.guild);
  if (!hall) return tl::unexpected(hall.error());
  const Guild& guild = *hall->get<Guild>();
  std::vector<std::string> ranks;
  ranks.reserve(guild.ranks.size());
  for (const GuildRank& rank : guild.ranks)
    ranks.push_back(fmt::format("{} ({})", rank.name, write_value(rank.level).text));
  const std::string founded = format_time(guild.founded);
  std::string text =
      fmt::format("{}, founded on {}, is led by {}. Members: {}.\nRanks: {}.", guild.name,
                  founded.substr(0, founded.find('T')), ctx.world[guild.leader].get_or<GuildSeat>().name,
                  hall->children().size(), join(ranks, ", "));
  if (!guild.message.empty() && guild_of(ctx.world, ctx.world[describe.actor]).handle() == hall->handle())
    text += "\nMessage: " + guild.message;
  return {guilds::tell(describe.actor, std::move(text))};
}

// In the order in which they joined, so that a page costs the same in a guild of any size.
Commands list_members(const ListGuildMembers& list, const Context& ctx) {
  const auto hall = guilds::guild_meant(ctx.world, list.actor, list.guild);
  if (!hall) return tl::unexpected(hall.error());
  const auto seats = hall->children();
  const std::size_t pages = (seats.size() + members_on_a_page - 1) / members_on_a_page;
  if (list.page < 1 || std::cmp_greater(list.page, pages)) return fail("The pages are 1 to {}.", pages);
  const View asker = ctx.world[list.actor];
  const bool is_own = guild_of(ctx.world, asker).handle() == hall->handle();
  std::string text = fmt::format("Members of {}, page {} of {}:", hall->get<Guild>()->name, list.page, pages);
  const std::size_t first = static_cast<std::size_t>(list.page - 1) * members_on_a_page;
  for (std::size_t index = first; index < std::min(first + members_on_a_page, seats.size()); ++index) {
    const View seat = ctx.world[seats[seats.size() - 1 - index]];
    const GuildRank* rank = rank_of_seat(ctx.world, seat);
    if (rank == nullptr) continue;
    const GuildSeat& member = *seat.get<GuildSeat>();
    const View character = is_own ? ctx.world.find(Character{member.character}) : View();
    text += fmt::format("\n{}, {}", member.name, rank->name);
    if (!member.title.empty()) text += fmt::format(" ({})", member.title);
    if (character.place().is_tile() && can_perceive(asker, character)) text += ", online";
  }
  return {guilds::tell(list.actor, std::move(text))};
}

}  // namespace

TESSERA_SYSTEM(guild_talk) {
  system.before<ListChannels, InGuild>([](ListChannels& list, const Context& ctx) {
    if (const auto own = guilds::standing_of(ctx.world, list.actor, RankLevel::member)) {
      list.all.push_back({.id = guild_channel,
                          .name = own->guild.name,
                          .circle = own->guild.id,
                          .greeting = own->guild.message.empty() ? "" : "Message: " + own->guild.message,
                          .tone = own->rank.level >= RankLevel::vice ? Tone::prominent : Tone::plain});
    }
    return allow;
  });
  system.on<GuildChanged>([](const GuildChanged& change, const Context&) -> Commands {
    return {Emit{ReviewChannels{change.target}}};
  });

  system.fallback<SetGuildMessage>([](const SetGuildMessage& set, const Context& ctx) -> Commands {
    const auto own = guilds::standing_of(ctx.world, set.actor, RankLevel::vice);
    if (!own) return tl::unexpected(own.error());
    const auto text = guilds::parse_line(set.text, "message", message_length_max);
    if (!text) return tl::unexpected(text.error());
    Guild guild = own->guild;
    guild.message = *text;
    Commands commands{Set{own->hall, guild}, guilds::tell(set.actor, text->empty() ? "The message is cleared."
                                                                                   : "The message is set.")};
    // Signed, or it could pass for the server's news of a war or an exclusion.
    commands.append(Emit{Announce{.channel = guild_channel,
                                  .text = *text,
                                  .circle = guild.id,
                                  .speaker = own->member.name,
                                  .level = ctx.world[set.actor].get_or<Level>().number}});
    return commands;
  });

  system.fallback<DescribeGuild>(&describe_guild);
  system.fallback<ListGuildMembers>(&list_members);
}

TESSERA_SYSTEM(web_guilds) {
  system.on_serve([file = system.settings<ServerSettings>().store](TaskPool&) {
    return sqlite::Database::open(file, guild_views, sqlite::IfMissing::create)
        .map([](const sqlite::Database&) {});
  });
}

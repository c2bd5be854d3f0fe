// Founding a guild, and disbanding it. A disbanded guild is over at once, and its seats are cleared in
// slices.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/progress/vocations.hpp"

namespace {

// On the world.
struct GuildsFounded {
  static constexpr Traits traits{.sealed = true};
  std::int64_t count = 0;
};
TESSERA_ATTRIBUTE(GuildsFounded, count)

struct ClearSeats {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(ClearSeats, target)

constexpr std::size_t seats_at_once = 50;
constexpr Duration clearing_pause = 20ms;

}  // namespace

TESSERA_SYSTEM(guild_founding) {
  const auto& rules = system.settings<GuildsSettings>();

  system.fallback<FoundGuild>([&rules](const FoundGuild& found, const Context& ctx) -> Commands {
    const View founder = ctx.world[found.actor];
    if (!founder.has<Character>()) return refuse("Only a player's character can found a guild.");
    if (guild_of(ctx.world, founder)) return refuse("You are in a guild already.");
    if (founder.get_or<Level>().number < rules.founder_level)
      return fail("You need level {} to found a guild.", rules.founder_level.value);
    if (rules.founder_needs_premium && !founder.has<Premium>()) return refuse("You need a premium account.");
    const auto name = guilds::parse_name(found.name);
    if (!name) return tl::unexpected(name.error());
    if (guild_named(ctx.world, *name)) return refuse("There is a guild of that name already.");

    const Entity hall = ctx.new_entity(), seat = ctx.new_entity();
    const Guild guild{.id = ctx.world.root().get_or<GuildsFounded>().count + 1,
                      .name = *name,
                      .ranks = {{1, rules.leader_rank, RankLevel::leader},
                                {2, rules.vice_rank, RankLevel::vice},
                                {3, rules.member_rank, RankLevel::member}},
                      .ranks_made = 3,
                      .leader = seat,
                      .founded = ctx.now};
    Commands commands{Set{ctx.world.root(), GuildsFounded{guild.id}},
                      Spawn{entity(GuildKey{lower_case(*name)}), parked, hall}};
    guilds::add_seat(founder, hall, guild, seat, guild.ranks.front().id, commands);
    commands.append(Set{hall, guild});
    commands.append(guilds::tell(founder, fmt::format("You have founded {}.", *name)));
    return commands;
  });

  system.fallback<DisbandGuild>([](const DisbandGuild& disband, const Context& ctx) -> Commands {
    const auto hall = guilds::guild_led(ctx.world, disband.actor, disband.guild);
    if (!hall) return tl::unexpected(hall.error());
    const Guild& guild = *hall->get<Guild>();
    const std::string news = fmt::format("{} is disbanded.", guild.name);
    Commands commands{guilds::announce(guild, news),
                      guilds::tell(disband.actor, news),
                      Unset<Guild>{*hall},
                      Unset<GuildKey>{*hall},
                      Emit{GuildDisbanded{*hall, guild.name}},
                      Schedule{*hall, clearing_pause, ClearSeats{*hall}}};
    guilds::report_changes(ctx.world, *hall, std::nullopt, commands);
    return commands;
  });

  system.on<ClearSeats>([](const ClearSeats& clear, const Context& ctx) -> Commands {
    const auto seats = ctx.world[clear.target].children();
    if (seats.size() <= seats_at_once) return {Destroy{clear.target}};
    Commands commands{Schedule{clear.target, clearing_pause, clear}};
    for (const Entity seat : seats.first(seats_at_once)) commands.append(Destroy{seat});
    return commands;
  });

  system.on<SpreadGuildNews>([](const SpreadGuildNews& news, const Context& ctx) {
    Commands commands;
    for (const Entity member : news.to) {
      if (ctx.world[member].place().is_tile()) commands.append(Emit{GuildChanged{member}});
    }
    return commands;
  });
}

// For scripts: changing a guild with no rank asked for. It keeps its one leader.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"

namespace {

constexpr const char* keeps_its_leader = "A guild has one leader, who must pass the lead on.";

// The target leaves its guild, and if one is given, has the lowest rank there.
struct MoveToGuild {
  Entity target;
  Entity guild;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const View character = world[target], hall = world[guild], seat = seat_of(world, character);
    if (!character.has<Character>() || (guild && !hall.has<Guild>())) return refuse("Sorry, not possible.");
    if (guild_of(world, character).handle() == guild) return {};
    if (rank_level_of(world, character) == RankLevel::leader) return refuse(keeps_its_leader);
    Commands commands;
    if (seat) commands = {Destroy{seat}, Unset<InGuild>{target}, Emit{GuildChanged{target}}};
    if (const auto* joined = hall.get<Guild>()) {
      guilds::add_seat(character, guild, *joined, transaction.context().new_entity(), joined->ranks.back().id,
                       commands);
    }
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(MoveToGuild, target, guild)

// The target is a member.
struct AmendGuildSeat {
  Entity target;
  std::optional<int> rank;  // its id
  std::optional<std::string> title;

  Result<> run(Transaction& transaction) const {
    const auto own = guilds::standing_of(transaction.world(), target, RankLevel::member);
    if (!own) return tl::unexpected(own.error());
    const auto next = std::ranges::find(own->guild.ranks, rank.value_or(own->rank.id), &GuildRank::id);
    if (next == own->guild.ranks.end()) return refuse("The guild has no such rank.");
    if ((next->level == RankLevel::leader) != (own->rank.level == RankLevel::leader))
      return refuse(keeps_its_leader);
    GuildSeat member = own->member;
    member.rank = next->id;
    member.title = title.value_or(member.title);
    return transaction.run({Set{own->seat, std::move(member)}, Emit{GuildChanged{target}}});
  }
};
TESSERA_COMMAND(AmendGuildSeat, target, rank, title)

// The target is a guild.
struct AmendGuild {
  Entity target;
  std::optional<std::string> message;
  std::optional<GuildRank> new_rank;

  Result<> run(Transaction& transaction) const {
    const View hall = transaction.world()[target];
    if (!hall.has<Guild>()) return refuse("That is no guild.");
    auto guild = hall.get_or<Guild>();
    guild.message = message.value_or(guild.message);
    if (new_rank) {
      if (new_rank->level != RankLevel::vice && new_rank->level != RankLevel::member)
        return refuse(keeps_its_leader);
      if (new_rank->id <= guild.ranks_made ||
          std::ssize(guild.ranks) >= transaction.context().settings<GuildsSettings>().ranks_max)
        return refuse("The guild has had a rank with that id, or has no room for another.");
      guild.ranks_made = new_rank->id;
      // Below the others of its level, so that those keep their meaning.
      const auto is_lower = [&](const GuildRank& rank) { return rank.level < new_rank->level; };
      guild.ranks.insert(std::ranges::find_if(guild.ranks, is_lower), *new_rank);
    }
    return transaction.run(Set{target, std::move(guild)});
  }
};
TESSERA_COMMAND(AmendGuild, target, message, new_rank)

}  // namespace

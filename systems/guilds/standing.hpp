// What the rules of guilds share: who may act, on whom, and who is told.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/guilds/guild.hpp"

namespace tessera {

struct GuildSeatKey {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t guild = 0;
  std::string name;  // in lower case
};
TESSERA_ATTRIBUTE(GuildSeatKey, guild, name)

// Tells each of them that its guild has changed.
struct SpreadGuildNews {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<Entity> to;
};
TESSERA_EVENT(SpreadGuildNews, to)

namespace guilds {

// A member. Like a view, it is good until the next command runs.
struct Standing {
  View hall;  // the guild's entity
  View seat;
  const Guild& guild;
  const GuildSeat& member;
  const GuildRank& rank;
};

// Refused unless the character is a member of at least that level.
Result<Standing> standing_of(const World& world, Entity character, RankLevel least);
Result<Standing> member_named(const World& world, const View& hall, std::string_view name);
// With no name, the character's own.
Result<View> guild_meant(const World& world, Entity character, std::string_view name);
// The same, for its leader and for staff.
Result<View> guild_led(const World& world, Entity character, std::string_view name);

// A guild's or a rank's name, with single spaces.
Result<std::string> parse_name(std::string_view text);
// A title or a message. `what` names it in a refusal.
Result<std::string> parse_line(std::string_view text, std::string_view what, std::size_t length_max);

void add_seat(const View& character, Entity hall, const Guild& guild, Entity seat, int rank,
              Commands& commands);

Send tell(Entity character, std::string text);
// In the guild's channel.
Emit announce(const Guild& guild, std::string text);
// If that member is playing.
void report_change(const World& world, const GuildSeat& member, std::string text, Commands& commands);
// For all who are playing and have that rank, or with none, any.
void report_changes(const World& world, const View& hall, std::optional<int> rank, Commands& commands);

}  // namespace guilds
}  // namespace tessera

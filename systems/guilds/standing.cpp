#include "systems/guilds/standing.hpp"

#include "systems/sessions/online.hpp"
#include "systems/social/channels.hpp"
#include "systems/things/messages.hpp"

namespace tessera::guilds {
namespace {

constexpr std::size_t name_length_max = 30;
constexpr std::size_t news_at_once = 50;
constexpr Duration news_pause = 20ms;

std::string single_spaced(std::string_view text) {
  std::string spaced;
  for (const char byte : trim(text)) {
    if (byte != ' ' || !spaced.ends_with(' ')) spaced += byte;
  }
  return spaced;
}

// Commas part a command's arguments, and other signs mean something in the lists of houses.
bool has_only_letters(std::string_view name) {
  if (!is_utf8(name) || name.find("×") != std::string_view::npos || name.find("÷") != std::string_view::npos)
    return false;
  return std::ranges::all_of(name, [](unsigned char byte) {
    const bool is_of_latin1_letter = byte == 0xC3 || (byte >= 0x80 && byte < 0xC0);
    return is_of_latin1_letter || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == ' ' || byte == '\'' || byte == '-';
  });
}

std::optional<Standing> standing_at(const World& world, const View& seat) {
  const GuildRank* rank = rank_of_seat(world, seat);
  if (rank == nullptr) return std::nullopt;
  const View hall = world[seat.place().parent];
  return Standing{hall, seat, *hall.get<Guild>(), *seat.get<GuildSeat>(), *rank};
}

}  // namespace

Result<Standing> standing_of(const World& world, Entity character, RankLevel least) {
  const auto standing = standing_at(world, seat_of(world, world[character]));
  if (!standing) return refuse("You are not in a guild.");
  if (standing->rank.level >= least) return *standing;
  return refuse(least == RankLevel::leader ? "Only the guild's leader may do that."
                                           : "Only the guild's leader and vice leaders may do that.");
}

Result<Standing> member_named(const World& world, const View& hall, std::string_view name) {
  const auto* guild = hall.get<Guild>();
  const View seat =
      guild != nullptr ? world.find(GuildSeatKey{guild->id, lower_case(single_spaced(name))}) : View();
  if (const auto standing = standing_at(world, seat)) return *standing;
  return refuse("The guild has no member of that name.");
}

Result<View> guild_meant(const World& world, Entity character, std::string_view name) {
  const bool is_own = trim(name).empty();
  const View hall = is_own ? guild_of(world, world[character]) : guild_named(world, single_spaced(name));
  if (hall.has<Guild>()) return hall;
  return refuse(is_own ? "You are not in a guild." : "There is no guild of that name.");
}

Result<View> guild_led(const World& world, Entity character, std::string_view name) {
  auto hall = guild_meant(world, character, name);
  if (!hall || is_staff(world[character]) ||
      hall->get<Guild>()->leader == seat_of(world, world[character]).handle())
    return hall;
  return refuse("Only the guild's leader may do that.");
}

Result<std::string> parse_name(std::string_view text) {
  std::string name = single_spaced(text);
  if (!has_only_letters(name)) return refuse("A name can have letters, digits, spaces, ' and -.");
  if (character_count(name) < 2 || character_count(name) > name_length_max)
    return fail("A name has 2 to {} characters.", name_length_max);
  return name;
}

Result<std::string> parse_line(std::string_view text, std::string_view what, std::size_t length_max) {
  if (!is_utf8(text) || std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; }))
    return fail("A {} is one line of plain text.", what);
  if (character_count(trim(text)) > length_max)
    return fail("A {} has at most {} characters.", what, length_max);
  return std::string(trim(text));
}

void add_seat(const View& character, Entity hall, const Guild& guild, Entity seat, int rank,
              Commands& commands) {
  const std::string name = character.get_or<Name>().text;
  commands.append(Spawn{entity(GuildSeat{character.get_or<Character>().id, name, rank},
                               GuildSeatKey{guild.id, lower_case(name)}),
                        inside(hall), seat});
  commands.append(Set{character, InGuild{seat}});
  if (character.place().is_tile()) commands.append(Emit{GuildChanged{character}});
}

Send tell(Entity character, std::string text) {
  return Send{Notice{character, std::move(text), NoticeKind::look}};
}

Emit announce(const Guild& guild, std::string text) {
  return {Announce{.channel = guild_channel, .text = std::move(text), .circle = guild.id}};
}

void report_change(const World& world, const GuildSeat& member, std::string text, Commands& commands) {
  const View character = world.find(Character{member.character});
  if (!character.place().is_tile()) return;
  commands.append(tell(character, std::move(text)));
  commands.append(Emit{GuildChanged{character}});
}

void report_changes(const World& world, const View& hall, std::optional<int> rank, Commands& commands) {
  SpreadGuildNews news;
  Duration delay{};
  const auto spread = [&] {
    delay == Duration() ? commands.append(Emit{std::exchange(news, {})})
                        : commands.append(Schedule{.after = delay, .event = std::exchange(news, {})});
    delay += news_pause;
  };
  for (const Entity player : players_online(world)) {
    const auto standing = standing_at(world, seat_of(world, world[player]));
    if (!standing || standing->hall.handle() != hall.handle() || (rank && standing->rank.id != *rank))
      continue;
    news.to.push_back(player);
    if (news.to.size() == news_at_once) spread();
  }
  if (!news.to.empty()) spread();
}

}  // namespace tessera::guilds

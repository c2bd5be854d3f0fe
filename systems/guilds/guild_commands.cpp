// The chat commands of guilds and wars. Each makes a request. Those that show something to others are held
// to flood control.
#include "server/prelude.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/social/command_words.hpp"
#include "systems/social/speech_limits.hpp"
#include "systems/things/ration.hpp"

namespace {

struct GuildCommandAllowance {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(GuildCommandAllowance, counted_from)

// What follows the verb, parted by commas. The last argument keeps its own.
class Arguments {
 public:
  Arguments(std::string_view text, std::size_t most) {
    for (std::size_t comma = text.find(','); all_.size() + 1 < most && comma != std::string_view::npos;
         comma = text.find(',')) {
      all_.emplace_back(trim(text.substr(0, comma)));
      text.remove_prefix(comma + 1);
    }
    all_.emplace_back(trim(text));
  }

  // Empty if it was left out.
  std::string operator[](std::size_t index) const { return index < all_.size() ? all_[index] : ""; }
  // 0, which every rule refuses, for what is no number.
  int number(std::size_t index) const {
    return static_cast<int>(
        std::clamp<std::int64_t>(parse_integer((*this)[index]).value_or(0), 0, INT32_MAX));
  }

 private:
  std::vector<std::string> all_;
};

struct Verb {
  std::string_view word;
  std::string_view usage;  // an argument in [brackets] may be left out
  Event (*request)(Entity actor, const Arguments& given);

  static std::size_t count(std::string_view part) { return part.empty() ? 0 : split(part, ',').size(); }
  std::size_t most() const { return count(usage); }
  std::size_t least() const { return count(usage.substr(0, usage.find('['))); }
};

template <class R>
Event with_one(Entity actor, const Arguments& given) {
  return R{actor, given[0]};
}

template <class R>
Event with_two(Entity actor, const Arguments& given) {
  return R{actor, given[0], given[1]};
}

constexpr std::array guild_verbs{
    Verb{"found", "NAME", with_one<FoundGuild>},
    Verb{"invite", "PLAYER", with_one<InviteToGuild>},
    Verb{"revoke", "PLAYER",
         [](Entity actor, const Arguments& given) -> Event {
           return InviteToGuild{actor, given[0], true};
         }},
    Verb{"join", "GUILD", with_one<JoinGuild>},
    Verb{"leave", "", [](Entity actor, const Arguments&) -> Event { return LeaveGuild{actor}; }},
    Verb{"exclude", "MEMBER", with_one<ExcludeFromGuild>},
    Verb{"rank", "MEMBER, RANK", with_two<SetGuildRank>},
    Verb{"title", "MEMBER[, TITLE]", with_two<SetGuildTitle>},
    Verb{"addrank", "RANK[, vice or member]",
         [](Entity actor, const Arguments& given) -> Event {
           const std::string level = lower_case(given[1]);
           if (level == "vice") return AddGuildRank{actor, given[0], RankLevel::vice};
           return AddGuildRank{actor, given[0],
                               level.empty() || level == "member" ? RankLevel::member : RankLevel::none};
         }},
    Verb{"renamerank", "RANK, NAME", with_two<RenameGuildRank>},
    Verb{"removerank", "RANK", with_one<RemoveGuildRank>},
    Verb{"message", "[TEXT]", with_one<SetGuildMessage>},
    Verb{"pass", "MEMBER[, GUILD]", with_two<PassGuildLead>},
    Verb{"disband", "GUILD", with_one<DisbandGuild>},
    Verb{"members", "[PAGE, GUILD]",
         [](Entity actor, const Arguments& given) -> Event {
           if (given[1].empty() && !parse_integer(given[0])) return ListGuildMembers{actor, given[0]};
           return ListGuildMembers{actor, given[1], given.number(0)};
         }},
    Verb{"info", "[GUILD]", with_one<DescribeGuild>},
};

constexpr std::array war_verbs{
    Verb{"declare", "GUILD, DAYS, KILLS",
         [](Entity actor, const Arguments& given) -> Event {
           return DeclareWar{actor, given[0], given.number(1), given.number(2)};
         }},
    Verb{"accept", "GUILD", with_one<AcceptWar>},
    Verb{"reject", "GUILD", with_one<RejectWar>},
    Verb{"surrender", "GUILD", with_one<SurrenderWar>},
    Verb{"score", "[GUILD]", with_one<ListWars>},
};

// The others that make news can only undo or answer one of these, so they need no limit of their own.
bool is_loud(std::string_view verb) {
  constexpr std::array<std::string_view, 8> loud{"found",      "invite",  "rank", "title",
                                                 "renamerank", "message", "pass", "declare"};
  return std::ranges::count(loud, verb) > 0;
}

Commands spend_on(const Context& ctx, const View& player, Event request) {
  const auto& rules = ctx.settings<FloodSettings>();
  if (is_under(player, ConditionKind::muted)) return refuse("You cannot do that while you are muted.");
  if (rules.guild_commands == 0 || is_staff(player)) return {Request{std::move(request)}};
  const auto spent = Ration{rules.guild_commands, rules.line_every}.spend(
      player.get_or<GuildCommandAllowance>().counted_from, ctx.now);
  if (!spent) return refuse("You are giving orders too fast.");
  return {Set{player, GuildCommandAllowance{*spent}}, Request{std::move(request)}};
}

Commands obey(const ChatCommand& command, const Context& ctx, std::span<const Verb> verbs) {
  const auto usage_of = [&](const Verb& verb) {
    return std::string(trim(fmt::format("{} {} {}", command.word, verb.word, verb.usage)));
  };
  const std::string_view line = command.argument, word = line.substr(0, line.find(' '));
  const std::string wanted = lower_case(word);
  const auto verb = std::ranges::find(verbs, std::string_view(wanted), &Verb::word);
  if (verb == verbs.end()) {
    std::string help = "The commands are:";
    for (const Verb& each : verbs) help += "\n" + usage_of(each);
    return {guilds::tell(command.actor, std::move(help))};
  }
  const Arguments given(line.substr(word.size()), verb->most());
  bool fits = verb->most() > 0 || given[0].empty();
  for (std::size_t index = 0; index < verb->least(); ++index) fits = fits && !given[index].empty();
  if (!fits) return refuse("Usage: " + usage_of(*verb));
  Event request = verb->request(command.actor, given);
  if (is_loud(verb->word)) return spend_on(ctx, ctx.world[command.actor], std::move(request));
  return {Request{std::move(request)}};
}

}  // namespace

TESSERA_SYSTEM(guild_commands) {
  const auto& rules = system.settings<GuildsSettings>();
  on_command_word(system, {.word = rules.command, .help = "Lists the commands of guilds."},
                  [](const ChatCommand& said, const Context& ctx) { return obey(said, ctx, guild_verbs); });
  on_command_word(system, {.word = rules.war_command, .help = "Lists the commands of wars."},
                  [](const ChatCommand& said, const Context& ctx) { return obey(said, ctx, war_verbs); });
}

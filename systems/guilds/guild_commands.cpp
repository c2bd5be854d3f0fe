// The chat commands of guilds and wars. Each only makes a request.
#include "server/prelude.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/social/command_words.hpp"

namespace {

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

Commands obey(const ChatCommand& command, std::span<const Verb> verbs) {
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
  return {Request{verb->request(command.actor, given)}};
}

}  // namespace

TESSERA_SYSTEM(guild_commands) {
  const auto& rules = system.settings<GuildsSettings>();
  on_command_word(system, rules.command,
                  [](const ChatCommand& said, const Context&) { return obey(said, guild_verbs); });
  on_command_word(system, rules.war_command,
                  [](const ChatCommand& said, const Context&) { return obey(said, war_verbs); });
}

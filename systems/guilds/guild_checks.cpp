// Finds settings of guilds and wars that contradict one another.
#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"

TESSERA_PACK_LOADER(guild_checks, verify) {
  const auto check_span = [&](std::string_view what, int least, int most) {
    if (least <= most) return;
    pack.faults.error(
        pack.settings.origin(fmt::format("wars.{}_least", what)), 0,
        fmt::format("wars.{0}_least is {1} and wars.{0}_most is {2}, so no war could be declared.", what,
                    least, most));
  };
  const auto& wars = pack.settings.get<WarsSettings>();
  check_span("days", wars.days_least, wars.days_most);
  check_span("kills", wars.kills_least, wars.kills_most);

  std::vector<std::string> taken;
  const auto check_rank = [&](const std::string& key, const std::string& name) {
    const auto parsed = guilds::parse_name(name);
    std::string fault;
    if (!parsed) {
      fault = parsed.error().message;
    } else if (*parsed != name) {
      fault = "It has spaces too many.";
    } else if (std::ranges::count(taken, lower_case(name)) > 0) {
      fault = "Another rank has that name.";
    }
    taken.push_back(lower_case(name));
    if (!fault.empty())
      pack.faults.error(pack.settings.origin(key), 0,
                        fmt::format("{} is \"{}\". {}", key, printable(name), fault));
  };
  const auto& rules = pack.settings.get<GuildsSettings>();
  check_rank("guilds.leader_rank", rules.leader_rank);
  check_rank("guilds.vice_rank", rules.vice_rank);
  check_rank("guilds.member_rank", rules.member_rank);
}

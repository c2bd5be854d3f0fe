// The owner edits all lists, and a sub-owner that of the guests. The first line that matches decides.
#include "systems/houses/lists.hpp"

#include "server/prelude.hpp"
#include "systems/guilds/guild.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/name_patterns.hpp"
#include "systems/houses/rights.hpp"
#include "systems/houses/settings.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct OpenHouseList {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::uint32_t window = 0;
  Entity estate;  // none once the window is spent
  HouseListName list;
};
TESSERA_ATTRIBUTE(OpenHouseList, window, estate, list)

View list_in(const World& world, const View& estate, HouseListName name) {
  for (const Entity held : estate.children()) {
    const auto* list = world[held].get<HouseList>();
    if (list != nullptr && list->name == name) return world[held];
  }
  return {};
}

Verdict check_editor(const Context& ctx, Entity actor, HouseId house, HouseListName list) {
  if (!estate_of(ctx.world, house)) return refuse("This house has no owner.");
  if (list.kind != HouseListKind::door && list.door != 0) return refuse("There is no such list.");
  const HouseRank needed = list.kind == HouseListKind::guests ? HouseRank::subowner : HouseRank::owner;
  if (!actor || rank_in(ctx, house, actor) >= needed) return allow;
  return refuse(is_shut(ctx.world, house) ? house_is_shut : "You may not edit this list.");
}

Verdict check_list_text(std::string_view text, int lines_max) {
  if (!is_utf8(text) || text.find('\0') != std::string_view::npos) return refuse("That is no text.");
  if (character_count(text) > house_list_text_max)
    return fail("A list has at most {} characters.", house_list_text_max);
  const auto lines = split(trim(text), '\n');
  if (std::ssize(lines) > lines_max) return fail("A list has at most {} lines.", lines_max);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (character_count(lines[index]) > house_list_line_max)
      return fail("Line {} is longer than {} characters.", index + 1, house_list_line_max);
  }
  return allow;
}

}  // namespace

bool tessera::is_listed(const Context& ctx, const View& estate, HouseListName list, const View& character) {
  const auto* found = list_in(ctx.world, estate, list).get<HouseList>();
  if (found == nullptr || !character.has<Character>()) return false;
  const bool has_wildcards = ctx.settings<HousesSettings>().has_wildcards;
  const std::string_view guild_name = guild_name_of(ctx.world, character);
  const MatchedName name(lower_case(character.get_or<Name>().text)), guild(lower_case(guild_name)),
      rank(lower_case(rank_name_of(ctx.world, character)));
  const auto fits = [&](std::string_view pattern) {
    const std::size_t at = pattern.find('@');
    if (at == std::string_view::npos) return name.matches(pattern, has_wildcards);
    const std::string_view ranks = trim(pattern.substr(0, at));
    return !guild_name.empty() && guild.matches(trim(pattern.substr(at + 1)), has_wildcards) &&
           (ranks.empty() || rank.matches(ranks, has_wildcards));
  };
  const std::string text = lower_case(found->text);
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    if (line.empty() || line.starts_with('#')) continue;
    const bool excludes = has_wildcards && line.starts_with('!');
    if (fits(excludes ? trim(line.substr(1)) : line)) return !excludes;
  }
  return false;
}

TESSERA_SYSTEM(house_lists) {
  const auto& rules = system.settings<HousesSettings>();

  system.before<EditHouseList>([](const EditHouseList& edit, const Context& ctx) {
    return check_editor(ctx, edit.actor, edit.house, edit.list);
  });
  system.fallback<EditHouseList>([](const EditHouseList& edit, const Context& ctx) -> Commands {
    const View estate = estate_of(ctx.world, edit.house);
    const std::uint32_t window = ctx.world[edit.actor].get_or<OpenHouseList>().window + 1;
    const std::string text = list_in(ctx.world, estate, edit.list).get_or<HouseList>().text;
    return {Set{edit.actor, OpenHouseList{window, estate, edit.list}},
            Send{HouseListShown{edit.actor, window, text}}};
  });

  system.fallback<SubmitHouseList>([](const SubmitHouseList& submit, const Context& ctx) -> Commands {
    const auto open = ctx.world[submit.actor].get_or<OpenHouseList>();
    const auto* estate = ctx.world[open.estate].get<Estate>();
    if (estate == nullptr || open.window != submit.window) return refuse("That list is not open.");
    return {Set{submit.actor, OpenHouseList{open.window}},
            Request{SetHouseList{submit.actor, estate->house, open.list, submit.text}}};
  });
  system.after<LogIn, OpenHouseList>(
      [](const LogIn& login, const OpenHouseList& open, const Outcome& outcome, const Context&) {
        return outcome ? Commands{Set{login.actor, OpenHouseList{open.window}}} : Commands();
      });

  system.before<SetHouseList>([&rules](const SetHouseList& set, const Context& ctx) -> Verdict {
    if (auto right = check_editor(ctx, set.actor, set.house, set.list); !right) return right;
    return check_list_text(set.text, rules.list_lines_max);
  });
  system.fallback<SetHouseList>([](const SetHouseList& set, const Context& ctx) -> Commands {
    const View estate = estate_of(ctx.world, set.house), old = list_in(ctx.world, estate, set.list);
    const HouseList list{set.list, std::string(trim(set.text))};
    if (list.text == old.get_or<HouseList>().text) return {};
    Commands commands = old ? Commands{Set{old, list}} : Commands{Spawn{entity(list), inside(estate)}};
    commands.append(Emit{HouseRightsChanged{set.house}});
    return commands;
  });
}

// The words by which players deal with the house that they stand in, or in front of. They are not spoken.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/houses/rights.hpp"
#include "systems/houses/settings.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/sessions/online.hpp"
#include "systems/social/chat_commands.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

Position faced_by(const View& player) {
  return player.place().position + offset(player.get_or<Facing>().direction);
}

std::optional<HouseId> house_at_hand(const World& world, const View& player) {
  if (const auto around = house_at(world, player.place())) return around;
  if (const auto faced = house_at(world, faced_by(player))) return faced;
  for (const Direction side : directions) {
    const Position beside = player.place().position + offset(side);
    if (const auto house = house_at(world, beside); house && world.at(beside).has<Door>()) return house;
  }
  return std::nullopt;
}

// What follows the words, without quotes; nothing if the line does not start with them.
std::optional<std::string_view> after_words(std::string_view line, std::string_view words) {
  if (words.empty() || line.size() < words.size()) return std::nullopt;
  std::string_view rest = line.substr(words.size());
  if (!rest.empty() && !rest.starts_with(' ') && !rest.starts_with('"')) return std::nullopt;
  if (lower_case(line.substr(0, words.size())) != lower_case(words)) return std::nullopt;
  rest = trim(rest);
  if (rest.starts_with('"')) rest.remove_prefix(1);
  if (rest.ends_with('"')) rest.remove_suffix(1);
  return trim(rest);
}

Commands edit_door_list(const World& world, const View& player) {
  for (const Position at : {faced_by(player), player.place().position}) {
    const auto house = house_at(world, at);
    const auto* door = world.at(at).get<HouseDoor>();
    if (house && door != nullptr)
      return {Request{EditHouseList{player, *house, {HouseListKind::door, door->id}}}};
  }
  return refuse("Face a door of your house.");
}

Commands tell_house_words(const View& player, const HouseWordsSettings& words) {
  const std::string text = fmt::format(
      "At a door: {} buys the house. At home: {}, {} and {} edit the lists; {} NAME throws somebody out; "
      "{} NAME offers the house in a trade; {} gives it up.",
      words.buy, words.guests, words.subowners, words.door, words.throw_out, words.sell, words.leave);
  return {Send{Notice{player, text, NoticeKind::event}}};
}

}  // namespace

TESSERA_SYSTEM(house_words) {
  const auto& words = system.settings<HouseWordsSettings>();
  system.runs_after("chat_commands");
  system.runs_before("spell_words");

  system.before<ListCommands>([&words](ListCommands& list, const Context& ctx) {
    if (!words.info.empty() && ctx.world.root().has<HousePlans>())
      list.all.push_back(
          {.word = lower_case(words.info), .help = "Tells of a house, and lists the words for houses."});
    return allow;
  });

  system.on<Say>([&words](const Say& say, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const View player = world[say.actor];
    if (!is_player(player) || !player.place().is_tile() || !world.root().has<HousePlans>()) return pass;
    // Telling a friend how to move out must not do it.
    if (say.voice == Voice::channel || say.voice == Voice::message) return pass;
    const auto said = [&](const std::string& phrase) { return after_words(trim(say.text), phrase); };
    const auto here = [&](auto request) -> Commands {
      const auto house = house_at_hand(world, player);
      if (!house) return refuse("Stand in the house, or in front of its door.");
      request.actor = player;
      request.house = *house;
      return {Request{std::move(request)}};
    };

    if (said(words.guests) == "") return here(EditHouseList{.list = {HouseListKind::guests}});
    if (said(words.subowners) == "") return here(EditHouseList{.list = {HouseListKind::subowners}});
    if (said(words.door) == "") return edit_door_list(world, player);
    if (said(words.buy) == "") return here(BuyHouse{});
    if (said(words.leave) == "") return here(LeaveHouse{});
    if (const auto name = said(words.throw_out))
      return {Request{ThrowOut{player, name->empty() ? player : player_named(world, *name)}}};
    if (const auto name = said(words.sell)) {
      if (name->empty()) return fail("Usage: {} NAME", words.sell);
      const View buyer = player_named(world, *name);
      // The same for all who are out of sight, so that it tells nobody who is online.
      if (!buyer || !can_perceive(player, buyer) || !can_see(player.place().position, buyer.place().position))
        return refuse("Nobody of that name is near.");
      return {Request{SellHouse{player, buyer}}};
    }
    if (said(words.info) != "") return pass;
    Commands commands = tell_house_words(player, words);
    const auto* own = estate_owned_by(world, player).get<Estate>();
    if (const auto house = house_at_hand(world, player); house || own != nullptr)
      commands.append(Request{AskAboutHouse{player, house ? *house : own->house}});
    return commands;
  });
}

// What players send about one another: trade, the market, houses, parties, guilds, channels and looks.
#include "tests/sim/player.hpp"

namespace tessera::sim {
namespace {

Message say(std::string line) { return client::Say{.text = std::move(line)}; }

Message accept_offer(Player& me) { return client::MarketAccept{me.listed_offer().key, me.byte(1, 3)}; }

Message write_list(Player& me) {
  const auto& shown = me.model.society().house_lists;
  if (shown.empty() || me.dice.chance(50)) return say(me.dice.chance(80) ? "!guests" : "!subowners");
  const std::array<std::string, 4> lists{"", "*", "!" + me.name() + "\nPlayer ?", "*@Larks"};
  return client::WriteHouseList{shown.back().door, shown.back().window,
                                lists.at(me.dice.below(lists.size()))};
}

Message manage_house(Player& me) {
  const std::array<std::string, 3> lines{"!leavehouse", "!sellhouse " + me.name(), "!throwout " + me.name()};
  return say(lines.at(me.dice.below(lines.size())));
}

Message manage_party(Player& me) {
  const std::uint32_t other = me.creature();
  const std::array<Message, 8> all{client::PartyInvite{other}, client::PartyInvite{other},
                                   client::PartyJoin{other},   client::PartyJoin{other},
                                   client::PartyRevoke{other}, client::PartyPassLead{other},
                                   client::PartyLeave{},       client::PartyShare{me.dice.chance(80)}};
  return all.at(me.dice.below(all.size()));
}

Message manage_guild(Player& me) {
  const std::string guild = me.dice.chance(50) ? "Larks" : "Crows", other = me.name();
  const std::array<std::string, 9> lines{"!guild found " + guild,
                                         "!guild invite " + other,
                                         "!guild invite " + other,
                                         "!guild join " + guild,
                                         "!guild exclude " + other,
                                         "!guild pass " + other,
                                         "!guild leave",
                                         "!war declare " + guild + ", 7, 10",
                                         "!war accept " + guild};
  return say(me.dice.chance(2) ? "!guild disband " + guild : lines.at(me.dice.below(lines.size())));
}

Message chat(Player& me) {
  const std::uint16_t channel = me.byte(0, 4);
  const std::string other = me.name();
  const std::array<Message, 6> all{client::OpenChannel{channel},
                                   client::CloseChannel{channel},
                                   client::Say{classic::SpeechMode::channel, "", channel, "olá"},
                                   client::Say{classic::SpeechMode::private_message, other, 0, "olá"},
                                   client::CreateOwnChannel{},
                                   client::InviteToChannel{other}};
  return all.at(me.dice.below(all.size()));
}

Message dress(Player& me) {
  const auto& window = me.model.society().outfit_window;
  if (!window || window->outfits.empty() || me.dice.chance(20)) return client::AskOutfits{};
  if (me.dice.chance(30)) return client::Mount{me.dice.chance(70)};
  return client::SetOutfit{{.look = window->outfits[me.dice.below(window->outfits.size())].look,
                            .head = me.byte(0, 140),
                            .addons = me.byte(0, 1)}};
}

constexpr std::array society_habits{
    Habit{"offer a trade", 60,
          [](Player& me) -> Message {
            return client::TradeOffer{me.find(movable, 30), me.creature()};
          }},
    Habit{"accept a trade", 150, [](Player&) -> Message { return client::TradeAccept{}; }},
    Habit{"reject a trade", 20, [](Player&) -> Message { return client::TradeReject{}; }},
    Habit{"accept an offer", 100, accept_offer},
    Habit{"cancel an offer", 50,
          [](Player& me) -> Message { return client::MarketCancel{me.listed_offer().key}; }},
    Habit{"write a house's list", 80, write_list},
    Habit{"manage a house", 25, manage_house},
    Habit{"manage a party", 100, manage_party},
    Habit{"manage a guild", 60, manage_guild},
    Habit{"chat", 50, chat},
    Habit{"dress", 30, dress},
};

const bool added = add_habits(society_habits);

}  // namespace
}  // namespace tessera::sim

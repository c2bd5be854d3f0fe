// What players do together: channels, messages, trade, parties, house lists, outfits, dialogs and the market.
#include "server/base/text.hpp"
#include "tools/scenarios/hand.hpp"

namespace tessera::scenarios {
namespace {

namespace client = classic::client;
using classic::MarketSide;
using classic::SpeechMode;
using classic::server::MarketOffer;

// Does `deed` with the acting player's hand, unless the step is only being read.
Result<> by_hand(Step& step, const std::function<Result<>(Hand&)>& deed) {
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return hand.player().is_connected() ? deed(hand) : fail("{} is not logged in.", hand.name());
}

template <class Field>
Field option_or(Step& step, const char* key, Field field) {
  const Reading::Inside inside(step.reading, key);
  if (const Value* value = step.option(key)) read_value(*value, field, step.reading);
  return field;
}

// As in `leave_party`, or `leave_party: Bob`.
template <class Message>
Result<> plain_request(Step& step, const Value& name) {
  const std::size_t index = name.is_null() ? step.actor() : step.player(name);
  return step.can_act() ? Hand(step, index).act(Message{}) : Result<>();
}

// Any name will do, since a player types it.
template <class Message>
Result<> naming_request(Step& step, const Value& name) {
  return send(step, Message{text(step, name)});
}

template <class Message>
Result<> switching_request(Step& step, const Value& value) {
  bool is_on = true;
  step.reading.read(value, is_on);
  return send(step, Message{is_on});
}

template <class Message>
Result<> pointing_request(Step& step, const Value& whom) {
  const Entity creature = step.creature(whom);
  return by_hand(step, [&](Hand& hand) {
    return hand.id_of(creature).and_then([&](std::uint32_t id) { return hand.act(Message{id}); });
  });
}

template <class Message>
Result<> picking_request(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  return by_hand(step, [&](Hand& hand) {
    return hand.uncover(thing).and_then([&] { return hand.pick(thing); }).and_then([&](client::Pick picked) {
      return hand.act(Message{picked});
    });
  });
}

// The entry of a list with that text, in any letter case.
template <class Entry>
Result<Entry> entry_called(const std::vector<Entry>& entries, std::string Entry::*label,
                           const std::string& wanted) {
  std::vector<std::string> labels;
  labels.reserve(entries.size());
  for (const Entry& entry : entries) {
    if (lower_case(entry.*label) == lower_case(wanted)) return entry;
    labels.push_back(entry.*label);
  }
  return fail("\"{}\" is not offered. There is: {}.", wanted,
              labels.empty() ? "nothing" : join(labels, ", "));
}

Result<std::uint16_t> opened_channel(const Hand& hand, const std::string& name) {
  for (const auto& [id, channel] : hand.society().channels) {
    if (lower_case(channel.name) == lower_case(name)) return id;
  }
  return fail("{} has not opened a channel \"{}\".", hand.name(), name);
}

Result<> open_channel(Step& step, const Value& name) {
  using classic::server::ListedChannel;
  const std::string wanted = text(step, name);
  return by_hand(step, [&](Hand& hand) {
    return hand.act(client::ListChannels{})
        .and_then([&] {
          const auto list = hand.society().channel_list.value_or(classic::server::ChannelList{});
          return entry_called(list.channels, &ListedChannel::name, wanted);
        })
        .and_then([&](const ListedChannel& listed) { return hand.act(client::OpenChannel{listed.channel}); });
  });
}

Result<> close_channel(Step& step, const Value& name) {
  const std::string wanted = text(step, name);
  return by_hand(step, [&](Hand& hand) {
    return opened_channel(hand, wanted).and_then([&](std::uint16_t id) {
      return hand.act(client::CloseChannel{id});
    });
  });
}

Result<> chat(Step& step, const Value& words) {
  const Value* in = step.required("in", "{chat: Hello, in: World}");
  const std::string line = text(step, words), name = in != nullptr ? text(step, *in) : "";
  const auto mode = option_or(step, "red", false) ? SpeechMode::gamemaster_channel : SpeechMode::channel;
  return by_hand(step, [&](Hand& hand) {
    return opened_channel(hand, name).and_then([&](std::uint16_t id) {
      return hand.act(client::Say{.mode = mode, .channel = id, .text = line});
    });
  });
}

Result<> private_message(Step& step, const Value& words) {
  const Value* to = step.required("to", "{message: Hello, to: Bob}");
  const bool is_red = option_or(step, "red", false);
  return send(step, client::Say{.mode = is_red ? SpeechMode::gamemaster_private : SpeechMode::private_message,
                                .receiver = to != nullptr ? text(step, *to) : "",
                                .text = text(step, words)});
}

Result<> offer(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  const Value* to = step.required("to", "{offer: apple, to: Bob}");
  const Entity partner = to != nullptr ? step.creature(*to) : Entity();
  return by_hand(step, [&](Hand& hand) {
    return hand.uncover(thing).and_then([&] { return hand.pick(thing); }).and_then([&](client::Pick picked) {
      return hand.id_of(partner).and_then([&](std::uint32_t id) {
        return hand.act(client::TradeOffer{picked, id});
      });
    });
  });
}

Result<> write_list(Step& step, const Value& lines) {
  std::vector<std::string> written;
  for (const Value& line : Reading::items(lines)) written.push_back(text(step, line));
  return by_hand(step, [&](Hand& hand) -> Result<> {
    const auto& windows = hand.society().house_lists;
    if (windows.empty()) return fail("{} has been shown no list of a house.", hand.name());
    return hand.act(client::WriteHouseList{windows.back().door, windows.back().window, join(written, "\n")});
  });
}

// A name must be in the window; a number is sent as it is.
template <class Entry>
Result<std::uint16_t> look_called(const std::vector<Entry>& offered, const std::string& name) {
  if (const auto number = parse_integer(name)) return classic::saturate<std::uint16_t>(*number);
  return entry_called(offered, &Entry::name, name).map([](const Entry& entry) { return entry.look; });
}

Result<> choose_outfit(Step& step, const Value& look) {
  using classic::Outfit;
  const std::string name = text(step, look), steed = option_or<std::string>(step, "riding", "");
  const auto with_options = [&](Outfit outfit) {
    for (const auto& [key, field] : {std::pair{"head", &Outfit::head},
                                     {"body", &Outfit::body},
                                     {"legs", &Outfit::legs},
                                     {"feet", &Outfit::feet},
                                     {"addons", &Outfit::addons}})
      outfit.*field = option_or(step, key, outfit.*field);
    return outfit;
  };
  with_options({});
  return by_hand(step, [&](Hand& hand) {
    return hand.act(client::AskOutfits{}).and_then([&]() -> Result<> {
      if (!hand.society().outfit_window) return fail("{} is shown no outfits.", hand.name());
      const auto& window = *hand.society().outfit_window;
      const auto worn = look_called(window.outfits, name);
      const auto ridden =
          steed.empty() ? Result<std::uint16_t>(window.current.mount) : look_called(window.mounts, steed);
      if (!worn || !ridden) return tl::unexpected((worn ? ridden : worn).error());
      Outfit outfit = with_options(window.current);
      outfit.look = *worn;
      outfit.mount = *ridden;
      return hand.act(client::SetOutfit{outfit});
    });
  });
}

Result<> answer(Step& step, const Value& button) {
  using classic::server::ModalOption;
  const std::string pressed = text(step, button), chosen = option_or<std::string>(step, "choice", "");
  return by_hand(step, [&](Hand& hand) -> Result<> {
    if (hand.society().dialogs.empty()) return fail("{} has been shown no dialog.", hand.name());
    const auto& dialog = hand.society().dialogs.back();
    const auto first =
        dialog.choices.empty() ? ModalOption{client::AnswerModal().choice} : dialog.choices.front();
    const auto press = entry_called(dialog.buttons, &ModalOption::text, pressed);
    const auto choice = chosen.empty() ? Result<ModalOption>(first)
                                       : entry_called(dialog.choices, &ModalOption::text, chosen);
    if (!press || !choice) return tl::unexpected((press ? choice : press).error());
    return hand.act(client::AnswerModal{dialog.dialog, press->id, choice->id});
  });
}

Result<> remove_vip(Step& step, const Value& name) {
  const std::string wanted = text(step, name);
  return by_hand(step, [&](Hand& hand) -> Result<> {
    for (const auto& [id, vip] : hand.society().vips) {
      if (lower_case(vip.name) == lower_case(wanted)) return hand.act(client::RemoveVip{id});
    }
    return fail("{} is not on {}'s list.", wanted, hand.name());
  });
}

struct Lot {
  std::uint16_t item_id = 0;
  std::uint16_t amount = 1;
};

// `apple` or `3 apple`, which `deed` takes to the market's open window.
Result<> at_market(Step& step, const Value& what, const std::function<Result<>(Hand&, Lot)>& deed) {
  const Pattern wanted = step.pattern(what);
  if (wanted.count.value_or(1) > UINT16_MAX) step.reading.wrong(what, "more than a client can ask for.");
  if (what.is_map() && (!wanted.prefab || !wanted.attributes.empty()))
    step.reading.wrong(what, "no plain prefab, and the market knows nothing else.");
  return by_hand(step, [&](Hand& hand) -> Result<> {
    if (!hand.society().market) return fail("{} has not opened the market.", hand.name());
    const View type({}, wanted.prefab, step.world().prefabs());
    return deed(hand, {step.game().item(type).id, static_cast<std::uint16_t>(wanted.count.value_or(1))});
  });
}

// The offers for that item, in the list that the market shows for `what`.
Result<classic::server::MarketBrowse> browse_market(Hand& hand, std::uint16_t what, std::uint16_t item_id) {
  const auto& lists = hand.society().market_lists;
  const std::size_t before = lists.size();
  if (auto asked = hand.act(client::MarketBrowse{what}); !asked) return tl::unexpected(asked.error());
  if (lists.size() == before) return fail("the market shows {} no offers.", hand.name());
  auto list = lists.back();
  for (auto* side : {&list.buy, &list.sell})
    std::erase_if(*side, [&](const MarketOffer& one) { return one.item_id != item_id; });
  return list;
}

template <MarketSide side>
Result<> market_offer(Step& step, const Value& what) {
  step.required("price", "{market_sell: 3 apple, price: 10}");
  const auto price = option_or<std::uint32_t>(step, "price", 0);
  const bool is_anonymous = option_or(step, "anonymous", false);
  return at_market(step, what, [&](Hand& hand, Lot lot) {
    return hand.act(client::MarketCreate{side, lot.item_id, lot.amount, price, is_anonymous});
  });
}

// The best offer of that side.
template <MarketSide side>
Result<> market_accept(Step& step, const Value& what) {
  return at_market(step, what, [&](Hand& hand, Lot lot) {
    return browse_market(hand, lot.item_id, lot.item_id).and_then([&](const auto& list) -> Result<> {
      const auto& offers = side == MarketSide::sell ? list.sell : list.buy;
      if (offers.empty())
        return fail("nobody offers to {} {}.", side == MarketSide::sell ? "sell" : "buy", show(what));
      const MarketOffer best = side == MarketSide::sell ? std::ranges::min(offers, {}, &MarketOffer::price)
                                                        : std::ranges::max(offers, {}, &MarketOffer::price);
      return hand.act(client::MarketAccept{best.key, lot.amount});
    });
  });
}

Result<> market_cancel(Step& step, const Value& what) {
  return at_market(step, what, [&](Hand& hand, Lot lot) {
    return browse_market(hand, classic::market_own_offers, lot.item_id)
        .and_then([&](const auto& list) -> Result<> {
          const auto& offers = list.sell.empty() ? list.buy : list.sell;
          if (offers.empty()) return fail("{} has no offer for {}.", hand.name(), show(what));
          return hand.act(client::MarketCancel{offers.front().key});
        });
  });
}

}  // namespace

std::vector<Verb> society_verbs() {
  return {{"open_channel", {"by"}, open_channel},
          {"close_channel", {"by"}, close_channel},
          {"chat", {"in", "red", "by"}, chat},
          {"message", {"to", "red", "by"}, private_message},
          {"create_channel", {"by"}, plain_request<client::CreateOwnChannel>},
          {"invite_to_channel", {"by"}, naming_request<client::InviteToChannel>},
          {"exclude_from_channel", {"by"}, naming_request<client::ExcludeFromChannel>},
          {"add_vip", {"by"}, naming_request<client::AddVip>},
          {"remove_vip", {"by"}, remove_vip},
          {"offer", {"to", "by"}, offer},
          {"accept_trade", {"by"}, plain_request<client::TradeAccept>},
          {"reject_trade", {"by"}, plain_request<client::TradeReject>},
          {"invite_to_party", {"by"}, pointing_request<client::PartyInvite>},
          {"join_party", {"by"}, pointing_request<client::PartyJoin>},
          {"revoke_invitation", {"by"}, pointing_request<client::PartyRevoke>},
          {"pass_lead", {"by"}, pointing_request<client::PartyPassLead>},
          {"leave_party", {"by"}, plain_request<client::PartyLeave>},
          {"share_experience", {"by"}, switching_request<client::PartyShare>},
          {"write_list", {"by"}, write_list},
          {"rotate", {"by"}, picking_request<client::Rotate>},
          {"wrap", {"by"}, picking_request<client::Wrap>},
          {"choose_outfit", {"head", "body", "legs", "feet", "addons", "riding", "by"}, choose_outfit},
          {"ride", {"by"}, switching_request<client::Mount>},
          {"answer", {"choice", "by"}, answer},
          {"market_sell", {"price", "anonymous", "by"}, market_offer<MarketSide::sell>},
          {"market_buy", {"price", "anonymous", "by"}, market_offer<MarketSide::buy>},
          {"market_take", {"by"}, market_accept<MarketSide::sell>},
          {"market_supply", {"by"}, market_accept<MarketSide::buy>},
          {"market_cancel", {"by"}, market_cancel},
          {"leave_market", {"by"}, plain_request<client::MarketLeave>}};
}

}  // namespace tessera::scenarios

// From a classic client's messages to native requests, by what the native client has been told.
#include "tools/bot/interpreter.hpp"

namespace tessera::bot {

namespace order = classic::client;

// Each call fills in `request`. What names nothing that the client knows becomes the id 0.
class RequestMaker {
 public:
  RequestMaker(const Interpreter& client, v1::Request& request) : client_(client), out_(request) {}

  void operator()(const order::Logout&) const { out_.mutable_log_out(); }
  void operator()(const order::Ping&) const { out_.mutable_ping(); }
  void operator()(const order::Stop&) const { out_.mutable_stop(); }
  void operator()(const order::Cancel&) const { out_.mutable_stop()->set_ends_pursuit(true); }
  void operator()(const order::Step& step) const { out_.mutable_walk()->add_steps(way(step.direction)); }
  void operator()(const order::Turn& turn) const { out_.mutable_turn()->set_facing(way(turn.direction)); }
  void operator()(const order::AutoWalk& walk) const {
    for (const classic::Direction step : walk.steps) out_.mutable_walk()->add_steps(way(step));
  }
  void operator()(const order::Attack& attack) const {
    out_.mutable_pursue()->set_creature(id(attack.creature_id));
  }
  void operator()(const order::Follow& follow) const {
    out_.mutable_pursue()->set_creature(id(follow.creature_id));
    out_.mutable_pursue()->set_only_follows(true);
  }
  void operator()(const order::FightModes& modes) const {
    v1::FightModes& chosen = *out_.mutable_fight_modes();
    chosen.set_stance(static_cast<v1::FightModes::Stance>(std::clamp<int>(modes.stance, 1, 3) - 1));
    chosen.set_chases(modes.chase);
    chosen.set_is_secure(modes.secure);
  }

  void operator()(const order::Look& look) const {
    v1::Target& thing = *out_.mutable_look()->mutable_thing();
    if (look.position.x != order::off_map) return place(*thing.mutable_tile(), look.position);
    thing = target({look.position, look.item_id});
  }
  void operator()(const order::LookAtCreature& look) const {
    out_.mutable_look()->mutable_thing()->set_id(id(look.creature_id));
  }
  void operator()(const order::Use& use) const {
    *out_.mutable_use()->mutable_item() = target({use.position, use.item_id, use.stack_position});
    out_.mutable_use()->set_window(use.window);
  }
  void operator()(const order::UseWith& use) const {
    *out_.mutable_use()->mutable_item() = target(use.tool);
    *out_.mutable_use()->mutable_on() = target(use.on);
  }
  void operator()(const order::UseOnCreature& use) const {
    *out_.mutable_use()->mutable_item() = target(use.tool);
    out_.mutable_use()->mutable_on()->set_id(id(use.creature_id));
  }
  void operator()(const order::Move& drag) const {
    v1::Move& move = *out_.mutable_move();
    *move.mutable_thing() = target(drag.thing);
    move.set_count(drag.count);
    const v1::Window* window = window_at(drag.to);
    if (drag.to.x != order::off_map) return place(*move.mutable_tile(), drag.to);
    if (window == nullptr) return move.set_slot(static_cast<v1::Slot>(drag.to.y));
    window->has_tile() ? void(*move.mutable_tile() = window->tile())
                       : move.set_container(window->container().id());
    if (const v1::Item* under = held(drag.to)) move.set_onto(under->id());
  }
  void operator()(const order::Equip& equip) const {
    out_.mutable_equip()->mutable_item()->set_carried_look(equip.item_id);
  }
  void operator()(const order::Rotate& one) const {
    *out_.mutable_rotate()->mutable_item() = target(one.thing);
  }
  void operator()(const order::Wrap& one) const { *out_.mutable_wrap()->mutable_item() = target(one.thing); }
  void operator()(const order::BrowseField& one) const {
    place(*out_.mutable_browse()->mutable_tile(), one.position);
  }
  void operator()(const order::CloseContainer& one) const {
    out_.mutable_close_window()->set_number(one.window);
  }
  void operator()(const order::UpContainer& one) const { out_.mutable_show_parent()->set_number(one.window); }
  void operator()(const order::SeekInContainer& seek) const {
    out_.mutable_turn_page()->set_number(seek.window);
    out_.mutable_turn_page()->set_first(seek.first);
  }
  void operator()(const order::WriteText& write) const {
    out_.mutable_write_text()->set_item(latest(v1::Update::kTextWindow).text_window().item().id());
    out_.mutable_write_text()->set_text(write.text);
  }
  void operator()(const order::WriteHouseList& list) const {
    out_.mutable_write_house_list()->set_number(list.window);
    out_.mutable_write_house_list()->set_text(list.text);
  }

  void operator()(const order::AskOutfits&) const { out_.mutable_show_outfits(); }
  void operator()(const order::SetOutfit& set) const {
    v1::Outfit& outfit = *out_.mutable_choose_outfit();
    outfit.set_look(set.outfit.look);
    outfit.set_head(set.outfit.head);
    outfit.set_body(set.outfit.body);
    outfit.set_legs(set.outfit.legs);
    outfit.set_feet(set.outfit.feet);
    outfit.set_addons(set.outfit.addons);
    outfit.set_mount(set.outfit.mount);
  }
  void operator()(const order::Mount& mount) const { out_.mutable_ride()->set_is_on(mount.mounted); }
  void operator()(const order::AskQuestLog&) const { out_.mutable_show_quests(); }
  void operator()(const order::AskQuestLine& one) const {
    out_.mutable_show_missions()->set_quest(one.quest);
  }
  void operator()(const order::AnswerModal& answer) const {
    out_.mutable_answer_dialog()->set_number(answer.dialog);
    out_.mutable_answer_dialog()->set_button(answer.button);
    out_.mutable_answer_dialog()->set_choice(answer.choice == order::AnswerModal().choice ? 0
                                                                                          : answer.choice);
  }

  void operator()(const order::Say& line) const {
    using Mode = classic::SpeechMode;
    v1::Say& say = *out_.mutable_say();
    say.set_text(line.text);
    say.set_channel(line.channel);
    say.set_receiver(line.receiver);
    say.set_is_red(line.mode == Mode::gamemaster_channel || line.mode == Mode::gamemaster_private);
    if (line.mode == Mode::whisper) say.set_voice(v1::VOICE_WHISPER);
    if (line.mode == Mode::yell) say.set_voice(v1::VOICE_YELL);
    if (line.mode == Mode::npc) say.set_voice(v1::VOICE_NPC);
    if (line.mode == Mode::broadcast) say.set_voice(v1::VOICE_BROADCAST);
    if (is_in_channel(line.mode)) say.set_voice(v1::VOICE_CHANNEL);
    if (is_private(line.mode)) say.set_voice(v1::VOICE_MESSAGE);
  }
  void operator()(const order::ListChannels&) const { out_.mutable_list_channels(); }
  void operator()(const order::CreateOwnChannel&) const { out_.mutable_found_channel(); }
  void operator()(const order::OpenChannel& open) const {
    open.channel == UINT16_MAX ? void(out_.mutable_found_channel())
                               : out_.mutable_open_channel()->set_number(open.channel);
  }
  void operator()(const order::CloseChannel& one) const {
    out_.mutable_close_channel()->set_number(one.channel);
  }
  void operator()(const order::InviteToChannel& one) const {
    out_.mutable_invite_to_channel()->set_name(one.name);
  }
  void operator()(const order::ExcludeFromChannel& one) const {
    out_.mutable_invite_to_channel()->set_name(one.name);
    out_.mutable_invite_to_channel()->set_takes_back(true);
  }
  void operator()(const order::OpenPrivate& one) const {
    out_.mutable_open_private_tab()->set_name(one.name);
  }
  void operator()(const order::CloseNpcChannel&) const { out_.mutable_end_talk(); }
  void operator()(const order::AddVip& one) const { out_.mutable_add_friend()->set_name(one.name); }
  void operator()(const order::RemoveVip& one) const { out_.mutable_remove_friend()->set_number(one.id); }
  void operator()(const order::EditVip& edit) const {
    v1::Friend& entry = *out_.mutable_edit_friend();
    entry.set_number(edit.id);
    entry.set_description(edit.note);
    entry.set_icon(edit.icon);
    entry.set_notifies(edit.notify);
  }

  void operator()(const order::PartyInvite& one) const { party(v1::PartyAction::INVITE, one.creature_id); }
  void operator()(const order::PartyJoin& one) const { party(v1::PartyAction::JOIN, one.creature_id); }
  void operator()(const order::PartyRevoke& one) const { party(v1::PartyAction::REVOKE, one.creature_id); }
  void operator()(const order::PartyPassLead& one) const {
    party(v1::PartyAction::PASS_LEAD, one.creature_id);
  }
  void operator()(const order::PartyLeave&) const { party(v1::PartyAction::LEAVE, 0); }
  void operator()(const order::PartyShare& share) const {
    party(share.active ? v1::PartyAction::SHARE_EXPERIENCE : v1::PartyAction::STOP_SHARING, 0);
  }

  void operator()(const order::TradeOffer& offer) const {
    *out_.mutable_offer_trade()->mutable_item() = target(offer.thing);
    out_.mutable_offer_trade()->set_partner(id(offer.creature_id));
  }
  void operator()(const order::TradeAccept&) const { out_.mutable_accept_trade(); }
  void operator()(const order::TradeReject&) const { out_.mutable_reject_trade(); }
  void operator()(const order::ShopClose&) const { out_.mutable_close_shop(); }
  void operator()(const order::ShopBuy& buy) const {
    deal(*out_.mutable_buy(), buy, &v1::Shop::Offer::buy_price);
    out_.mutable_buy()->set_in_bags(buy.in_backpacks);
    out_.mutable_buy()->set_may_drop(buy.ignore_capacity);
  }
  void operator()(const order::ShopSell& sell) const {
    deal(*out_.mutable_sell(), sell, &v1::Shop::Offer::sell_price);
    out_.mutable_sell()->set_skips_worn(sell.ignore_equipped);
  }

  void operator()(const order::MarketLeave&) const { out_.mutable_leave_market(); }
  void operator()(const order::MarketBrowse& browse) const {
    out_.mutable_browse_market()->set_ware(ware(browse.what));
    if (browse.what == classic::market_own_offers)
      out_.mutable_browse_market()->set_list(v1::BrowseMarket::OWN_OFFERS);
    if (browse.what == classic::market_own_history)
      out_.mutable_browse_market()->set_list(v1::BrowseMarket::HISTORY);
  }
  void operator()(const order::MarketCreate& create) const {
    v1::CreateOffer& offer = *out_.mutable_create_offer();
    offer.set_side(create.side == classic::MarketSide::buy ? v1::MARKET_SIDE_BUY : v1::MARKET_SIDE_SELL);
    offer.set_ware(ware(create.item_id));
    offer.set_amount(create.amount);
    offer.set_price(create.price);
    offer.set_is_anonymous(create.anonymous);
  }
  void operator()(const order::MarketCancel& one) const {
    out_.mutable_cancel_offer()->set_number(one.offer.ends);
  }
  void operator()(const order::MarketAccept& accept) const {
    out_.mutable_accept_offer()->set_number(accept.offer.ends);
    out_.mutable_accept_offer()->set_amount(accept.amount);
  }

  void operator()(const auto&) const {}

 private:
  // The two enums list the directions in the same order.
  static v1::Direction way(classic::Direction direction) { return static_cast<v1::Direction>(direction); }

  static void place(v1::Position& out, classic::Position at) {
    out.set_x(at.x);
    out.set_y(at.y);
    out.set_z(at.z);
  }

  const v1::Update& latest(v1::Update::KindCase kind) const { return client_.native.latest(kind); }
  std::uint64_t id(std::uint32_t number) const { return client_.numbers_.to_native(number); }

  const v1::Window* window_at(classic::Position at) const {
    const auto& windows = client_.native.windows();
    const auto found = at.y >= order::first_window ? windows.find(at.y - order::first_window) : windows.end();
    return found != windows.end() ? &found->second : nullptr;
  }

  const v1::Item* held(classic::Position at) const {
    if (const v1::Window* window = window_at(at))
      return at.z < window->items_size() ? &window->items(at.z) : nullptr;
    return client_.native.worn(static_cast<v1::Slot>(at.y));
  }

  v1::Target target(const order::Pick& pick) const {
    v1::Target named;
    named.set_id(0);
    if (pick.position == order::by_hotkey) {
      named.set_carried_look(pick.item_id);
    } else if (pick.position.x == order::off_map) {
      if (const v1::Item* item = held(pick.position)) named.set_id(item->id());
    } else {
      const NativePosition at{pick.position.x, pick.position.y, pick.position.z};
      const auto things = client_.stack(at);
      const auto is_it = [&](const Interpreter::Thing& thing) {
        return pick.item_id ==
               (thing.creature != nullptr ? order::any_creature : client_.look_of(thing.item.type()));
      };
      auto found =
          std::next(things.begin(), std::min<std::ptrdiff_t>(pick.stack_position, std::ssize(things)));
      if (found == things.end() || !is_it(*found)) found = std::ranges::find_if(things, is_it);
      if (found == things.end()) return named;
      if (found->creature == nullptr) return NativeMap::target(at, found->item);
      named.set_id(found->creature->id());
    }
    return named;
  }

  void party(v1::PartyAction::Kind kind, std::uint32_t player) const {
    out_.mutable_party()->set_kind(kind);
    out_.mutable_party()->set_player(id(player));
  }

  void deal(auto& request, const auto& message, std::int64_t (v1::Shop::Offer::*price)() const) const {
    const auto& offers = latest(v1::Update::kShop).shop().offers();
    const auto found = std::find_if(offers.begin(), offers.end(), [&](const v1::Shop::Offer& offer) {
      return client_.look_of(offer.sample().type()) == message.item_id &&
             offer.sample().fluid() == message.fluid && (offer.*price)() > 0;
    });
    request.set_offer(classic::saturate<std::uint32_t>(found - offers.begin()));
    request.set_price(found != offers.end() ? ((*found).*price)() : 0);
    request.set_count(message.amount);
  }

  std::uint32_t ware(std::uint16_t look) const {
    for (const auto& one : latest(v1::Update::kWares).wares().wares()) {
      if (client_.look_of(one.type()) == look) return one.number();
    }
    return 0;
  }

  const Interpreter& client_;
  v1::Request& out_;
};

std::optional<v1::Request> Interpreter::request_for(const classic::ClientMessage& message) const {
  v1::Request request;
  std::visit(RequestMaker(*this, request), message);
  if (request.kind_case() == v1::Request::KIND_NOT_SET) return std::nullopt;
  return request;
}

}  // namespace tessera::bot

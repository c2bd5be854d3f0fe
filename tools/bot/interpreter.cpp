// From what a native client has been told to a classic model. The other way is in interpreter_requests.cpp.
#include "tools/bot/interpreter.hpp"

#include <set>

namespace tessera::bot {
namespace {

namespace told = classic::server;
using classic::saturate;

// It is never told to forget a creature.
const classic::Version& unforgetting_version() {
  static const classic::Version version = [] {
    classic::Version newest = classic::versions().back();
    newest.known_creatures_max = UINT16_MAX;
    return newest;
  }();
  return version;
}

classic::Position to_classic(NativePosition at) {
  return {saturate<std::uint16_t>(at.x), saturate<std::uint16_t>(at.y), saturate<std::uint8_t>(at.z)};
}

classic::Outfit to_classic(const v1::Outfit& outfit) {
  return {.look = saturate<std::uint16_t>(outfit.look()),
          .head = saturate<std::uint8_t>(outfit.head()),
          .body = saturate<std::uint8_t>(outfit.body()),
          .legs = saturate<std::uint8_t>(outfit.legs()),
          .feet = saturate<std::uint8_t>(outfit.feet()),
          .addons = saturate<std::uint8_t>(outfit.addons()),
          .mount = saturate<std::uint16_t>(outfit.mount())};
}

told::OutfitWindow to_classic(const v1::Outfits& outfits) {
  told::OutfitWindow window{to_classic(outfits.current())};
  for (const auto& one : outfits.outfits())
    window.outfits.push_back(
        {saturate<std::uint16_t>(one.look()), one.name(), saturate<std::uint8_t>(one.addons())});
  for (const auto& one : outfits.mounts())
    window.mounts.push_back({saturate<std::uint16_t>(one.look()), one.name()});
  return window;
}

told::ModalDialog to_classic(const v1::Dialog& dialog) {
  told::ModalDialog shown{dialog.number(), dialog.title(), dialog.text()};
  for (const auto& [texts, options] :
       {std::pair(&dialog.buttons(), &shown.buttons), std::pair(&dialog.choices(), &shown.choices)}) {
    for (const std::string& text : *texts)
      options->push_back({saturate<std::uint8_t>(options->size() + 1), text});
  }
  return shown;
}

told::ChannelList to_classic(const v1::Channels& channels) {
  told::ChannelList list;
  if (channels.may_found()) list.channels.push_back({UINT16_MAX, "Private Chat Channel"});
  for (const auto& one : channels.channels())
    list.channels.push_back({saturate<std::uint16_t>(one.number()), one.name()});
  return list;
}

told::QuestLog to_classic(const v1::Quests& quests) {
  told::QuestLog log;
  for (const auto& one : quests.quests())
    log.quests.push_back({saturate<std::uint16_t>(one.number()), one.name(), one.is_complete()});
  return log;
}

told::QuestLine to_classic(const v1::Missions& missions) {
  told::QuestLine line{saturate<std::uint16_t>(missions.quest())};
  for (const auto& one : missions.missions()) line.missions.push_back({one.name(), one.text()});
  return line;
}

told::Speech to_classic(const v1::Speech& speech) {
  return {
      .speaker = speech.speaker(),
      .level = speech.level(),
      .mode = speech.voice() == v1::VOICE_CHANNEL ? classic::SpeechMode::channel : classic::SpeechMode::say,
      .channel = saturate<std::uint16_t>(speech.channel()),
      .text = speech.text()};
}

}  // namespace

Interpreter::Interpreter(ItemTypes item_types, CreatureNumbers numbers)
    : numbers_(std::move(numbers)), model_(unforgetting_version(), std::move(item_types)) {}

const Model& Interpreter::model() {
  if (native.refusal() && !model_.told().refusal) model_.show(told::LoginRefused{native.refusal()->text()});
  if (model_.faults().empty() && !native.faults().empty()) model_.add_fault(native.faults().front());
  if (std::exchange(batches_shown_, native.received()) == native.received()) return model_;
  if (!model_.told().accepted) {
    model_.show(told::LoginAccepted{.player_id = numbers_.to_classic(native.player_id())});
    model_.show(told::EnterWorld{});
  }
  for (; events_shown_ < native.events().size(); ++events_shown_) show_event(native.events()[events_shown_]);
  if (native.latest(v1::Update::kLeft).left().reason() == v1::Left::DIED) model_.show(told::Death{});
  show_map();
  show_belongings();
  show_dealings();
  return model_;
}

std::uint16_t Interpreter::look_of(std::uint32_t type) const {
  const v1::ItemType* known = native.map().type(type);
  return known != nullptr ? saturate<std::uint16_t>(known->look()) : 0;
}

std::uint16_t Interpreter::look_of_ware(std::uint32_t ware) const {
  const auto& wares = native.latest(v1::Update::kWares).wares().wares();
  const auto found =
      std::find_if(wares.begin(), wares.end(), [&](const auto& one) { return one.number() == ware; });
  return found != wares.end() ? look_of(found->type()) : 0;
}

classic::Item Interpreter::item(const v1::Item& item) const {
  const auto count =
      saturate<std::uint8_t>(item.count() > 0 ? item.count() : saturate<std::uint32_t>(item.fluid()));
  return {look_of(item.type()), count > 0, count};
}

std::vector<classic::Item> Interpreter::items(const google::protobuf::RepeatedPtrField<v1::Item>& all) const {
  std::vector<classic::Item> shown;
  shown.reserve(saturate<std::size_t>(all.size()));
  for (const v1::Item& one : all) shown.push_back(item(one));
  return shown;
}

// In a classic client's order.
std::vector<Interpreter::Thing> Interpreter::stack(NativePosition at) const {
  const ItemTypes& types = model_.view().item_types();
  std::vector<Thing> things;
  for (v1::Item& one : native.map().stack(at)) {
    if (look_of(one.type()) < types.size()) things.push_back({std::move(one)});
  }
  for (const auto& [id, creature] : native.map().creatures()) {
    if (NativePosition::of(creature.position()) == at) things.push_back({{}, &creature});
  }
  // Ids differ from run to run, and the simulation must not.
  std::ranges::stable_sort(things, {}, [&](const Thing& thing) {
    return thing.creature != nullptr ? numbers_.to_classic(thing.creature->id()) : 0;
  });
  const auto layer_of = [&](const Thing& thing) {
    return thing.creature != nullptr ? classic::Layer::creature : types[look_of(thing.item.type())].layer;
  };
  std::ranges::stable_sort(things, {}, layer_of);
  std::reverse(std::ranges::find(things, classic::Layer::loose, layer_of), things.end());
  return things;
}

void Interpreter::show_event(const v1::Update& update) {
  if (update.has_speech()) model_.show(to_classic(update.speech()));
  if (update.has_notice()) model_.show(told::Text{.text = update.notice().text()});
  if (update.has_outfits()) model_.show(to_classic(update.outfits()));
  if (update.has_dialog()) model_.show(to_classic(update.dialog()));
  if (update.has_channels()) model_.show(to_classic(update.channels()));
  if (update.has_quests()) model_.show(to_classic(update.quests()));
  if (update.has_missions()) model_.show(to_classic(update.missions()));
  if (update.has_text_window()) {
    model_.show(told::TextWindow{.window = saturate<std::uint32_t>(model_.told().text_windows.size() + 1),
                                 .text = update.text_window().text()});
  }
  if (update.has_house_list())
    model_.show(
        told::HouseListWindow{.window = update.house_list().number(), .text = update.house_list().text()});
  if (update.has_channel_opened()) {
    const v1::Channel& channel = update.channel_opened();
    model_.show(told::OpenChannel{saturate<std::uint16_t>(channel.number()), channel.name()});
  }
  if (update.has_channel_closed())
    model_.show(told::CloseChannel{saturate<std::uint16_t>(update.channel_closed().number())});
  show_market(update);
}

// An offer's key is its number.
void Interpreter::show_market(const v1::Update& update) {
  if (update.has_market()) model_.show(told::MarketEnter{.balance = update.market().money()});
  if (update.has_market_left()) model_.show(told::MarketLeave{});
  if (!update.has_market_offers()) return;
  const v1::MarketOffers& offers = update.market_offers();
  told::MarketBrowse list{offers.ware() != 0 ? look_of_ware(offers.ware()) : classic::market_own_offers};
  for (const auto& offer : offers.offers()) {
    (offer.side() == v1::MARKET_SIDE_BUY ? list.buy : list.sell)
        .push_back({{saturate<std::uint32_t>(offer.number())},
                    look_of_ware(offer.ware()),
                    offer.amount(),
                    offer.price()});
  }
  model_.show(list);
}

void Interpreter::show_map() {
  constexpr int radius = 3;
  if (native.player() == nullptr) return;
  const auto centre = NativePosition::of(native.player()->position());
  std::set<NativePosition> wanted;
  for (const auto& [id, creature] : native.map().creatures())
    wanted.insert(NativePosition::of(creature.position()));
  for (int y = std::max(centre.y - radius, 0); y <= centre.y + radius; ++y) {
    for (int x = std::max(centre.x - radius, 0); x <= centre.x + radius; ++x) wanted.insert({x, y, centre.z});
  }
  told::WholeMap map{to_classic(centre)};
  for (const NativePosition at : wanted) {
    std::vector<classic::Thing>& things = map.tiles.emplace_back(told::Tile{to_classic(at)}).things;
    for (const auto& [one, creature] : stack(at)) {
      if (things.size() == classic::things_per_tile_max) break;
      if (creature == nullptr) {
        things.emplace_back(item(one));
      } else if (const std::uint32_t number = numbers_.to_classic(creature->id())) {
        things.emplace_back(classic::Creature{.id = number, .name = creature->name()});
      }
    }
  }
  model_.show(map);
}

void Interpreter::show_belongings() {
  for (std::uint8_t slot = v1::SLOT_HEAD; slot <= v1::Slot_MAX; ++slot) {
    const v1::Item* worn = native.worn(static_cast<v1::Slot>(slot));
    worn != nullptr ? model_.show(told::SetSlot{slot, item(*worn)}) : model_.show(told::EmptySlot{slot});
  }
  while (!model_.windows().empty() && model_.faults().empty())
    model_.show(told::CloseContainer{model_.windows().begin()->first});
  for (const auto& [number, window] : native.windows()) {
    model_.show(told::OpenContainer{.window = saturate<std::uint8_t>(number),
                                    .item = item(window.container()),
                                    .name = window.title(),
                                    .capacity = saturate<std::uint8_t>(window.page_size()),
                                    .size = saturate<std::uint16_t>(window.items_size()),
                                    .items = items(window.items())});
  }
}

void Interpreter::show_dealings() {
  for (const auto& [number, one] : native.friends())
    model_.show(
        told::Vip{.id = saturate<std::uint32_t>(number), .name = one.name(), .online = one.is_online()});
  for (const auto& [number, one] : std::map(model_.society().vips)) {
    if (!native.friends().contains(number)) model_.show(told::VipState{number, false});
  }

  const v1::Trade& trade = native.latest(v1::Update::kTrade).trade();
  if (model_.society().own_trade || model_.society().counter_trade) model_.show(told::CloseTrade{});
  if (trade.own().items_size() > 0) model_.show(told::TradeOffer{false, {}, items(trade.own().items())});
  if (trade.theirs().items_size() > 0)
    model_.show(told::TradeOffer{true, trade.partner_name(), items(trade.theirs().items())});

  const v1::Shop& shop = native.latest(v1::Update::kShop).shop();
  if (shop.keeper() == 0) return model_.show(told::CloseShop{});
  told::OpenShop window{shop.keeper_name()};
  for (const auto& offer : shop.offers()) {
    window.offers.push_back({look_of(offer.sample().type()), saturate<std::uint8_t>(offer.sample().fluid()),
                             offer.name(), offer.weight(), offer.buy_price(), offer.sell_price()});
  }
  model_.show(window);
}

}  // namespace tessera::bot

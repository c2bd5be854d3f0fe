// The market, to and from native clients. A ware's number is its prefab's.
#include "server/prelude.hpp"
#include "systems/combat/gear_text.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/market/aisles.hpp"
#include "systems/market/book.hpp"
#include "systems/market/views.hpp"
#include "systems/market/wares.hpp"
#include "systems/net/native/targets.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/things/naming.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::MarketSide>(MarketSide::sell) == v1::MARKET_SIDE_SELL);
static_assert(alike<v1::MarketHistory::Fate>(OfferFate::accepted) == v1::MarketHistory::ACCEPTED);

// Made when it is first needed.
struct WareList {
  SharedPiece piece;
};

// The blank prefab, unless it is one that a client has been told of.
PrefabId ware_numbered(const Prefabs& prefabs, std::uint32_t number) {
  return prefabs.contains({number}) && is_ware(prefabs, {number}) ? PrefabId{number} : PrefabId{};
}

Entity offer_numbered(const MarketBook& book, const Session& session, std::int64_t number) {
  for (const auto* shown : {&session.ware_offers, &session.own_offers}) {
    const auto ends = shown->find(number);
    if (ends == shown->end()) continue;
    const auto offer = book.by_ending().find({ends->second, number});
    if (offer != book.by_ending().end()) return offer->second;
  }
  return {};
}

Commands translate_market_request(const MarketBook& book, const Asking& asking) {
  const v1::Request& request = asking.request;
  const Prefabs& prefabs = asking.ctx.world.prefabs();
  const Entity player = asking.player;
  switch (request.kind_case()) {
    case v1::Request::kBrowseMarket:
      switch (request.browse_market().list()) {
        case v1::BrowseMarket::WARE:
          return {Emit{BrowseMarket{player, ware_numbered(prefabs, request.browse_market().ware())}}};
        case v1::BrowseMarket::OWN_OFFERS: return {Emit{BrowseOwnOffers{player}}};
        case v1::BrowseMarket::HISTORY: return {Emit{BrowseMarketHistory{player}}};
        default: return asking.fail("The market has no such list.");
      }
    case v1::Request::kCreateOffer: {
      const v1::CreateOffer& offer = request.create_offer();
      if (!v1::MarketSide_IsValid(offer.side())) return asking.fail("An offer is to buy or to sell.");
      return {Emit{CreateOffer{player, alike<MarketSide>(offer.side()), ware_numbered(prefabs, offer.ware()),
                               clamped(offer.amount()), offer.price(), offer.is_anonymous()}}};
    }
    case v1::Request::kCancelOffer:
      return {
          Emit{CancelOffer{player, offer_numbered(book, asking.session, request.cancel_offer().number())}}};
    case v1::Request::kAcceptOffer: {
      const v1::AcceptOffer& accept = request.accept_offer();
      return {Emit{AcceptOffer{player, offer_numbered(book, asking.session, accept.number()),
                               clamped(accept.amount())}}};
    }
    case v1::Request::kLeaveMarket: return {Emit{LeaveMarket{player}}};
    default: return {};
  }
}

Piece describe_wares(Describer& describer) {
  const Prefabs& prefabs = describer.world.prefabs();
  v1::Update update;
  v1::Wares* told = update.mutable_wares();
  TypeNumbers types;
  for (PrefabId id{1}; prefabs.contains(id); ++id.index) {
    const View ware({}, id, prefabs);
    const TypeNumber type = is_ware(prefabs, id) ? describer.catalogue.shown(ware).type : 0;
    if (type == 0) continue;
    types.push_back(type);
    v1::Wares::Ware* entry = told->add_wares();
    entry->set_number(id.index);
    entry->set_type(type);
    entry->set_name(valid_text(ware.get_or<Name>().text));
    entry->set_category(std::string(heading_of(aisle_of(ware))));
  }
  return piece_of(update, std::move(types));
}

void tell_wares(Sessions& sessions, Session& session, WareList& list) {
  if (!list.piece) list.piece = std::make_shared<const Piece>(describe_wares(sessions.describer));
  if (!session.wares || session.wares->bytes != list.piece->bytes) session.send(*list.piece);
  session.wares = list.piece;
}

Piece describe_visit(const World& world, const MarketBook& book, const MarketSettings& rules,
                     const View& visitor) {
  std::map<PrefabId, std::int64_t> counts;
  for (const Entity stored : stored_by(world, visitor)) {
    if (const View item = world[stored]; is_as_new(world, item)) counts[item.prefab()] += count_of(item);
  }
  v1::Update update;
  v1::Market* told = update.mutable_market();
  told->set_money(money_of(world, visitor) + balance_of(visitor));
  told->set_own_offers(book.count_made_by(visitor.get_or<Character>().id));
  told->set_fee_percent(rules.fee_percent);
  told->set_fee_min(rules.fee_min);
  told->set_fee_max(rules.fee_max);
  for (const auto& [ware, count] : counts) {
    if (!is_ware(world.prefabs(), ware)) continue;
    v1::Market::Stock* stock = told->add_stock();
    stock->set_ware(ware.index);
    stock->set_count(count);
  }
  return piece_of(update);
}

// One offer of which nothing is left is news of that, and no list.
void show_offers(Sessions& sessions, const MarketOffersShown& shown, const Sight&) {
  Session* session = sessions.of(shown.target);
  if (session == nullptr) return;
  v1::Update update;
  if (shown.offers.size() == 1 && shown.offers.front().amount == 0) {
    update.mutable_market_offer_ended()->set_number(shown.offers.front().number);
  } else {
    auto& endings = shown.ware ? session->ware_offers : session->own_offers;
    endings.clear();
    update.mutable_market_offers()->set_ware(shown.ware.index);
    for (const MarketOffer& offer : shown.offers) {
      endings[offer.number] = offer.ends;
      v1::MarketOffers::Offer* told = update.mutable_market_offers()->add_offers();
      told->set_number(offer.number);
      told->set_side(alike<v1::MarketSide>(offer.side));
      told->set_ware(offer.ware.index);
      told->set_amount(offer.amount);
      told->set_price(offer.price);
      told->set_ends_at_ms(ms_of(offer.ends));
      told->set_maker(valid_text(offer.name));
    }
  }
  session->send(piece_of(update));
  session->hurry();
}

void fill_history(v1::Update& update, const MarketHistoryShown& shown) {
  v1::MarketHistory* history = update.mutable_market_history();
  for (const MarketRecord& record : shown.records) {
    v1::MarketHistory::Record* told = history->add_records();
    told->set_fate(alike<v1::MarketHistory::Fate>(record.fate));
    told->set_side(alike<v1::MarketSide>(record.side));
    told->set_ware(record.ware.index);
    told->set_amount(record.amount);
    told->set_price(record.price);
    told->set_at_ms(ms_of(record.at));
  }
}

std::string ware_in_words(const View& ware) {
  std::string text = name_of(ware);
  if (const auto* container = ware.get<Container>())
    text += fmt::format(" (Vol:{})", container->capacity.value);
  text += figures_of(ware) + "." + demands_of(ware);
  if (const int charges = ware.get_or<Charges>().number; charges > 0)
    text += fmt::format("\nCharges: {}.", charges);
  if (const int weight = ware.get_or<Weight>().hundredths; weight > 0)
    text += fmt::format("\nIt weighs {}.{:02} oz.", weight / 100, weight % 100);
  if (const auto* more = ware.get<Description>()) text += "\n" + more->text;
  return text;
}

void put_deals(v1::WareDetails::Deals* out, const DealTally& tally) {
  out->set_count(tally.deals);
  out->set_total(tally.total);
  out->set_highest(tally.highest);
  out->set_lowest(tally.lowest);
}

}  // namespace

TESSERA_SYSTEM(native_market) {
  const auto& rules = system.settings<MarketSettings>();
  Sessions& sessions = Sessions::of(system);
  const MarketBook& book = MarketBook::of(system);
  WareList& list = system.service<WareList>();

  on_request(system, [&book](const Asking& asking) { return translate_market_request(book, asking); });

  system.observe<MarketShown>([&](const MarketShown& shown, const Sight& sight) {
    Session* session = sessions.of(shown.target);
    if (session == nullptr || !sight.world[shown.target].has<AtMarket>()) return;
    tell_wares(sessions, *session, list);
    session->send(describe_visit(sight.world, book, rules, sight.world[shown.target]));
    session->hurry();
  });
  system.observe<Reloaded>([&](const Reloaded&, const Sight& sight) {
    list.piece = nullptr;
    sessions.for_each([&](Session& session) {
      if (sight.world[session.player].has<AtMarket>()) tell_wares(sessions, session, list);
    });
  });
  tell_player(system, &Changed<AtMarket>::target, [](v1::Update& update, const Changed<AtMarket>& change) {
    if (change.after == nullptr) update.mutable_market_left();
  });

  relay<MarketOffersShown>(system, show_offers);
  tell_player(system, &MarketHistoryShown::target, fill_history);
  tell_player(system, &MarketWareShown::target, [&](v1::Update& update, const MarketWareShown& shown) {
    v1::WareDetails* told = update.mutable_ware_details();
    told->set_ware(shown.ware.index);
    told->set_description(valid_text(ware_in_words({{}, shown.ware, sessions.world.prefabs()})));
    put_deals(told->mutable_bought(), shown.bought);
    put_deals(told->mutable_sold(), shown.sold);
  });
}

}  // namespace tessera::native

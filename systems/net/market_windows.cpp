// What a classic client's market window shows.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/gear_text.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/market/book.hpp"
#include "systems/market/views.hpp"
#include "systems/market/wares.hpp"
#include "systems/net/screens.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;

// 0 for a ware that the client lacks: a stand-in would be traded in its place.
std::uint16_t picture_of_ware(const World& world, const Dialect& dialect, PrefabId ware) {
  return dialect.own_item(View({}, ware, world.prefabs()).get_or<Item>().shown_as());
}

classic::MarketKey market_key(Time time, std::int64_t number) {
  return {classic::saturate<std::uint32_t>(time.time_since_epoch() / 1s),
          static_cast<std::uint16_t>(number & 0xFFFF)};
}

classic::server::MarketEnter figures_of_visitor(const World& world, const Dialect& dialect,
                                                const MarketBook& book, const View& visitor) {
  std::map<PrefabId, std::int64_t> counts;
  for (const Entity stored : stored_by(world, visitor)) {
    if (const View item = world[stored]; is_as_new(world, item)) counts[item.prefab()] += count_of(item);
  }
  classic::server::MarketEnter figures{.balance = money_of(world, visitor) + balance_of(visitor),
                                       .vocation = visitor.get_or<Vocation>().client_id,
                                       .offers = book.count_made_by(visitor.get_or<Character>().id)};
  std::set<std::uint16_t> told;
  for (const auto& [ware, count] : counts) {
    const std::uint16_t id = picture_of_ware(world, dialect, ware);
    if (id != 0 && is_ware(world.prefabs(), ware) && told.insert(id).second)
      figures.stock.push_back({id, count});
  }
  return figures;
}

classic::server::MarketBrowse market_list(const World& world, const Dialect& dialect,
                                          const MarketOffersShown& shown) {
  classic::server::MarketBrowse list{shown.ware ? picture_of_ware(world, dialect, shown.ware)
                                                : classic::market_own_offers};
  for (const auto& offer : shown.offers) {
    const std::uint16_t id = picture_of_ware(world, dialect, offer.ware);
    if (id == 0) continue;
    (offer.side == MarketSide::buy ? list.buy : list.sell)
        .push_back({market_key(offer.ends, offer.number), id, offer.amount, offer.price,
                    offer.name.empty() ? "Anonymous" : offer.name});
  }
  return list;
}

classic::server::MarketBrowse market_list(const World& world, const Dialect& dialect,
                                          const MarketHistoryShown& shown) {
  using State = classic::server::MarketOffer::State;
  classic::server::MarketBrowse list{classic::market_own_history};
  for (std::int64_t number = 0; const MarketRecord& record : shown.records) {
    const std::uint16_t id = picture_of_ware(world, dialect, record.ware);
    if (id == 0) continue;
    const State state = record.fate == OfferFate::cancelled ? State::cancelled
                        : record.fate == OfferFate::expired ? State::expired
                                                            : State::accepted;
    (record.side == MarketSide::buy ? list.buy : list.sell)
        .push_back({market_key(record.at, number++), id, record.amount, record.price, {}, state});
  }
  return list;
}

classic::server::MarketDetail market_details(const World& world, const Dialect& dialect,
                                             const MarketWareShown& shown) {
  using Detail = classic::server::MarketDetail;
  constexpr std::size_t description_bytes_max = 500;
  const View ware({}, shown.ware, world.prefabs());
  Detail details{picture_of_ware(world, dialect, shown.ware)};
  const auto figure = [&](Detail::Line line, int number) {
    if (number > 0) details.lines.at(line) = std::to_string(number);
  };
  const auto needs = ware.get_or<Requirements>();
  figure(Detail::armour, ware.get_or<Armour>().value);
  figure(Detail::attack,
         ware.has<Weapon>() ? ware.get_or<Weapon>().attack : ware.get_or<Projectile>().attack);
  figure(Detail::capacity, ware.get_or(Container{0}).capacity);
  figure(Detail::defence, ware.get_or<Defence>().value);
  figure(Detail::level, needs.level);
  figure(Detail::magic_level, needs.magic_level);
  figure(Detail::charges, ware.get_or<Charges>().number);
  details.lines[Detail::description] = ware.get_or<Description>().text.substr(0, description_bytes_max);
  details.lines[Detail::vocations] = join(needs.vocations, ", ");
  details.lines[Detail::bonuses] = bonuses_of(ware);
  details.lines[Detail::protection] = protections_of(ware);
  if (const auto* weapon = ware.get<Weapon>()) {
    details.lines[Detail::weapon] =
        (weapon->kind == WeaponKind::melee ? write_value(weapon->skill) : write_value(weapon->kind)).text;
  }
  if (const int weight = ware.get_or<Weight>().hundredths; weight > 0)
    details.lines[Detail::weight] = fmt::format("{}.{:02} oz", weight / 100, weight % 100);
  for (const auto& [tally, told] :
       {std::pair(shown.bought, &details.bought), std::pair(shown.sold, &details.sold)}) {
    if (tally.deals > 0) told->push_back({tally.deals, tally.total, tally.highest, tally.lowest});
  }
  return details;
}

}  // namespace

TESSERA_SYSTEM(net_market_windows) {
  Screens& screens = Screens::of(system);
  const MarketBook& book = MarketBook::of(system);

  // `describe` takes the client's dialect.
  const auto tell = [&screens](Entity visitor, const auto& describe) {
    Client* client = screens.clients.of(visitor);
    if (client == nullptr) return;
    client->send(describe(client->dialect));
    client->hurry();
  };
  const auto tell_list = [tell](const auto& shown, const Sight& sight) {
    tell(shown.target, [&](const Dialect& dialect) { return market_list(sight.world, dialect, shown); });
  };
  system.observe<MarketOffersShown>(tell_list);
  system.observe<MarketHistoryShown>(tell_list);
  system.observe<MarketWareShown>([tell](const MarketWareShown& shown, const Sight& sight) {
    tell(shown.target, [&](const Dialect& dialect) { return market_details(sight.world, dialect, shown); });
  });
  system.observe<Changed<AtMarket>>([tell](const Changed<AtMarket>& change, const Sight&) {
    if (change.after == nullptr)
      tell(change.target, [](const Dialect&) { return classic::server::MarketLeave{}; });
  });
  system.observe<MarketShown>([&book, tell](const MarketShown& shown, const Sight& sight) {
    const View visitor = sight.world[shown.target];
    if (!visitor.has<AtMarket>()) return;
    tell(visitor,
         [&](const Dialect& dialect) { return figures_of_visitor(sight.world, dialect, book, visitor); });
  });
}

// The market is open to a player for as long as it stays beside a locker. It shows only the best offers.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/use.hpp"
#include "systems/market/book.hpp"
#include "systems/market/views.hpp"
#include "systems/market/wares.hpp"
#include "systems/sessions/session.hpp"

namespace {

Verdict check_at_depot(const World& world, Entity visitor) {
  const Place place = world[visitor].place();
  if (world[visitor].has<Character>() && place.is_tile() && is_beside_a_locker(world, place.position))
    return allow;
  return refuse("The market is reached only from a depot.");
}

// Those whose time is up may be waiting for their makers to be read.
void add_open_offers(const Context& ctx, std::span<const Entity> entities, std::vector<MarketOffer>& offers) {
  for (const Entity entity : entities) {
    const auto* offer = ctx.world[entity].get<MarketOffer>();
    if (offer != nullptr && ctx.now < offer->ends) offers.push_back(*offer);
  }
}

}  // namespace

Verdict tessera::check_at_market(const World& world, Entity visitor) {
  return world[visitor].has<AtMarket>() ? check_at_depot(world, visitor)
                                        : refuse("You are not at the market.");
}

TESSERA_SYSTEM(market_visits) {
  const MarketBook& book = MarketBook::of(system);
  const int shown_max = system.settings<MarketSettings>().shown_max;

  system.on<Use, MarketStall>(
      [](const Use& use, const Context&) -> Commands { return {Request{OpenMarket{use.actor}}}; });
  system.before<OpenMarket>(
      [](const OpenMarket& open, const Context& ctx) { return check_at_depot(ctx.world, open.actor); });
  system.fallback<OpenMarket>([](const OpenMarket& open, const Context&) -> Commands {
    return {Set{open.actor, AtMarket{}}, Emit{MarketShown{open.actor}}};
  });

  system.fallback<LeaveMarket>(
      [](const LeaveMarket& leave, const Context&) -> Commands { return {Unset<AtMarket>{leave.actor}}; });
  system.on<Moved, AtMarket>([](const Moved& moved, const Context& ctx) {
    return check_at_depot(ctx.world, moved.target) ? Commands() : Commands{Unset<AtMarket>{moved.target}};
  });
  system.after<LogIn, AtMarket>([](const LogIn& login, const Outcome& outcome, const Context&) {
    return outcome ? Commands{Unset<AtMarket>{login.actor}} : Commands();
  });

  const auto is_there = [](const auto& browse, const Context& ctx) {
    return check_at_market(ctx.world, browse.actor);
  };
  system.before<BrowseMarket>(is_there);
  system.before<BrowseOwnOffers>(is_there);
  system.before<BrowseMarketHistory>(is_there);

  system.fallback<BrowseMarket>(
      [&book, shown_max](const BrowseMarket& browse, const Context& ctx) -> Commands {
        if (!is_ware(ctx.world.prefabs(), browse.ware)) return refuse("The market does not deal in that.");
        MarketOffersShown list{browse.actor, browse.ware};
        for (const MarketSide side : {MarketSide::buy, MarketSide::sell})
          add_open_offers(ctx, book.best(browse.ware, side, shown_max), list.offers);
        MarketWareShown details{browse.actor, browse.ware};
        for (const Entity entity : book.days_of(browse.ware)) {
          const auto day = ctx.world[entity].get_or<MarketDay>();
          if (day.start + MarketDay::kept_for <= ctx.now) continue;
          details.bought.add(day.bought);
          details.sold.add(day.sold);
        }
        return {Send{std::move(list)}, Send{details}};
      });

  system.fallback<BrowseOwnOffers>([&book](const BrowseOwnOffers& browse, const Context& ctx) -> Commands {
    constexpr int own_max = 600;
    MarketOffersShown list{browse.actor};
    add_open_offers(ctx, book.made_by(ctx.world[browse.actor].get_or<Character>().id, own_max), list.offers);
    return {Send{std::move(list)}};
  });

  system.fallback<BrowseMarketHistory>([](const BrowseMarketHistory& browse, const Context& ctx) -> Commands {
    const auto records = ctx.world.slot(browse.actor, market_history_slot).children();
    MarketHistoryShown history{browse.actor};
    history.records.reserve(records.size());
    for (const Entity record : records) history.records.push_back(ctx.world[record].get_or<MarketRecord>());
    return {Send{std::move(history)}};
  });
}

// Anyone but its maker can take an offer, or a part of it. Nothing moves until the maker is in memory; then
// all is checked again, and both sides move in one transaction.
#include "server/prelude.hpp"
#include "systems/market/book.hpp"
#include "systems/market/custody.hpp"
#include "systems/market/views.hpp"
#include "systems/market/wares.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

Verdict check_deal(const Context& ctx, Entity taker, Entity target, int amount) {
  if (auto there = check_at_market(ctx.world, taker); !there) return there;
  const auto* offer = ctx.world[target].get<MarketOffer>();
  if (offer == nullptr || ctx.now >= offer->ends) return refuse("That offer is gone.");
  if (offer->maker == ctx.world[taker].get_or<Character>().id) return refuse("That is your own offer.");
  if (!is_ware(ctx.world.prefabs(), offer->ware)) return refuse("The market does not deal in that.");
  if (amount < 1 || amount > offer->amount)
    return fail("You can take 1 to {} units of that offer.", offer->amount);
  return allow;
}

std::string news_of_deal(const World& world, const MarketOffer& offer, int amount) {
  return fmt::format("You have {} {} x {} for {} gold on the market.",
                     offer.side == MarketSide::sell ? "sold" : "bought", amount,
                     world.view(offer.ware).get_or<Name>().text, offer.worth(amount));
}

}  // namespace

TESSERA_SYSTEM(market_deals) {
  const MarketBook& book = MarketBook::of(system);

  const auto check = [](const auto& deal, const Context& ctx) {
    return check_deal(ctx, deal.actor, deal.target, deal.amount);
  };
  system.before<AcceptOffer>(check);
  system.before<CloseDeal>(check);

  system.fallback<AcceptOffer, MarketOffer>([](const AcceptOffer& accept, const MarketOffer& offer,
                                               const Context&) -> Commands {
    return {
        Emit{Fetch{character_shelf(offer.maker).key, CloseDeal{accept.actor, accept.target, accept.amount}}}};
  });

  system.fallback<CloseDeal, MarketOffer>(
      [&book](const CloseDeal& deal, const MarketOffer& offer, const Context& ctx) -> Commands {
        const Entity taker = deal.actor, maker = ctx.world.find(Character{offer.maker});
        if (!maker) return refuse("The maker of that offer cannot be found.");
        MarketOffer rest = offer, answer = offer;
        rest.amount -= deal.amount;
        answer.side = offer.side == MarketSide::buy ? MarketSide::sell : MarketSide::buy;
        Commands commands{TakeStake{taker, answer.side, offer.ware, deal.amount, offer.price},
                          GiveStake{maker, answer.side, offer.ware, deal.amount, offer.price},
                          GiveStake{taker, offer.side, offer.ware, deal.amount, offer.price},
                          note_of(maker, offer, OfferFate::accepted, deal.amount),
                          note_of(taker, answer, OfferFate::accepted, deal.amount),
                          Send{Notice{maker, news_of_deal(ctx.world, offer, deal.amount), NoticeKind::event}},
                          Emit{MarketShown{taker}},
                          Emit{MarketOffersShown{taker, offer.ware, {rest}}},
                          Emit{BrowseMarket{taker, offer.ware}}};
        rest.amount > 0 ? commands.append(Set{deal.target, rest}) : commands.append(Destroy{deal.target});
        tally_deal(ctx, offer, book.days_of(offer.ware), commands);
        return commands;
      });
}

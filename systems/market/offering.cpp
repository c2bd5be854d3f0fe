// Making an offer costs a fee, and its goods or gold are held from then on. Its maker can take the rest back.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/market/book.hpp"
#include "systems/market/custody.hpp"
#include "systems/market/views.hpp"
#include "systems/market/wares.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"

namespace {

// On the world. No two offers ever share a number, so no client can mean another than it was shown.
struct OffersMade {
  static constexpr Traits traits{.sealed = true};
  std::int64_t number = 0;
};
TESSERA_ATTRIBUTE(OffersMade, number)

}  // namespace

TESSERA_SYSTEM(market_offers) {
  const MarketBook& book = MarketBook::of(system);
  const auto& rules = system.settings<MarketSettings>();

  system.before<CreateOffer>([&](const CreateOffer& create, const Context& ctx) -> Verdict {
    const View maker = ctx.world[create.actor];
    if (auto there = check_at_market(ctx.world, maker); !there) return there;
    if (rules.needs_premium && !maker.has<Premium>()) return refuse("You need premium to make an offer.");
    if (!is_ware(ctx.world.prefabs(), create.ware)) return refuse("The market does not deal in that.");
    if (create.amount < 1 || create.amount > rules.amount_max)
      return fail("An offer is for 1 to {} units.", rules.amount_max.value);
    if (create.price < 1 || create.price > rules.price_max)
      return fail("A price is 1 to {} gold.", rules.price_max.value);
    if (book.count_made_by(maker.get_or<Character>().id) >= rules.offers_max)
      return fail("You cannot have more than {} offers.", rules.offers_max.value);
    return allow;
  });

  system.fallback<CreateOffer>([&](const CreateOffer& create, const Context& ctx) -> Commands {
    const View maker = ctx.world[create.actor];
    const MarketOffer offer{.number = ctx.world.root().get_or<OffersMade>().number + 1,
                            .side = create.side,
                            .ware = create.ware,
                            .amount = create.amount,
                            .price = static_cast<int>(create.price),
                            .ends = std::chrono::ceil<std::chrono::seconds>(ctx.now + rules.lasts.value),
                            .maker = maker.get_or<Character>().id,
                            .name = create.is_anonymous ? "" : maker.get_or<Name>().text};
    return {Bill{maker, create.fee.value_or(market_fee(offer.price, offer.amount, rules))},
            TakeStake{maker, offer.side, offer.ware, offer.amount, offer.price},
            Set{ctx.world.root(), OffersMade{offer.number}},
            Spawn{entity(offer), parked},
            note_of(maker, offer, OfferFate::made, offer.amount),
            Emit{MarketShown{maker}},
            Emit{BrowseMarket{maker, offer.ware}}};
  });

  system.before<CancelOffer>([](const CancelOffer& cancel, const Context& ctx) -> Verdict {
    if (auto there = check_at_market(ctx.world, cancel.actor); !there) return there;
    const auto* offer = ctx.world[cancel.target].get<MarketOffer>();
    if (offer == nullptr) return refuse("That offer is gone.");
    return offer->maker == ctx.world[cancel.actor].get_or<Character>().id ? allow
                                                                          : refuse("That is not your offer.");
  });

  system.fallback<CancelOffer, MarketOffer>([](const CancelOffer& cancel, const MarketOffer& offer,
                                               const Context&) -> Commands {
    MarketOffer rest = offer;
    rest.amount = 0;
    return {Destroy{cancel.target},
            GiveStake{cancel.actor, offer.side, offer.ware, offer.amount, offer.price},
            note_of(cancel.actor, offer, OfferFate::cancelled, offer.amount), Emit{MarketShown{cancel.actor}},
            Emit{MarketOffersShown{cancel.actor, {}, {std::move(rest)}}}};
  });
}

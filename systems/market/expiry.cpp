// An offer ends by the calendar, and what is left goes back to its maker. One timer serves all offers, and
// takes a few at a time.
#include "server/prelude.hpp"
#include "systems/market/book.hpp"
#include "systems/market/custody.hpp"
#include "systems/sessions/session.hpp"

namespace {

constexpr int offers_per_sweep = 2;
constexpr Duration between_sweeps = 10ms;
constexpr Duration longest_rest = 1h;

// It goes on from that offer, so that one which cannot be given back holds up no other.
struct SweepOffers {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Time ends;
  std::int64_t number = 0;
};
TESSERA_EVENT(SweepOffers, ends, number)

Commands sweep_offers(const MarketBook& book, const SweepOffers& from, const Context& ctx) {
  const auto& offers = book.by_ending();
  Commands commands;
  auto next = offers.lower_bound({from.ends, from.number});
  const auto is_due = [&] { return next != offers.end() && next->first.first <= ctx.now; };
  for (int taken = 0; taken < offers_per_sweep && is_due(); ++taken, ++next) {
    const std::int64_t maker = ctx.world[next->second].get_or<MarketOffer>().maker;
    commands.append(Emit{Fetch{character_shelf(maker).key, ExpireOffer{next->second}}});
  }
  if (next == offers.end()) {
    if (!offers.empty()) commands.append(Schedule{{}, longest_rest, SweepOffers{}});
    return commands;
  }
  const auto [ends, number] = next->first;
  // Each hour starts from the first offer again.
  if (std::chrono::floor<std::chrono::hours>(ends) <= ctx.now) {
    commands.append(Schedule{{}, std::max(ends - ctx.now, between_sweeps), SweepOffers{ends, number}});
  } else {
    commands.append(Schedule{{}, std::min(ends - ctx.now, longest_rest), SweepOffers{}});
  }
  return commands;
}

}  // namespace

TESSERA_SYSTEM(market_expiry) {
  const MarketBook& book = MarketBook::of(system);

  system.on<SweepOffers>(
      [&book](const SweepOffers& from, const Context& ctx) { return sweep_offers(book, from, ctx); });
  system.on<Booted>([&book](const Booted&, const Context&) {
    return book.by_ending().empty() ? Commands() : Commands{Schedule{{}, between_sweeps, SweepOffers{}}};
  });
  system.on<Spawned, MarketOffer>(
      [](const Spawned&, const MarketOffer& offer, const Context& ctx) -> Commands {
        const Duration left = std::min(offer.ends - ctx.now, longest_rest);
        if (ctx.time_left<SweepOffers>({}).value_or(Duration::max()) <= left) return {};
        return {Unschedule<SweepOffers>{}, Schedule{{}, left, SweepOffers{}}};
      });

  system.fallback<ExpireOffer>([](const ExpireOffer& expire, const Context& ctx) -> Commands {
    const auto* offer = ctx.world[expire.target].get<MarketOffer>();
    const Entity maker = offer != nullptr ? ctx.world.find(Character{offer->maker}) : View();
    if (!maker) return refuse();
    return {Destroy{expire.target}, GiveStake{maker, offer->side, offer->ware, offer->amount, offer->price},
            note_of(maker, *offer, OfferFate::expired, offer->amount)};
  });
}

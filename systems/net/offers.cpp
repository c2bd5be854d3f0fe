#include "systems/net/offers.hpp"

#include "server/prelude.hpp"
#include "systems/items/reach.hpp"
#include "systems/trade/trades.hpp"

namespace {

// A client's player has walked up to what it offers. That may have left play meanwhile, and the rules take a
// parked item for a rule's offer.
struct OfferReached {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  Entity target;
  Entity partner;
};
TESSERA_EVENT(OfferReached, actor, target, partner)

}  // namespace

Emit tessera::net::offer_when_near(Entity player, Entity item, Entity partner) {
  return {Approach{player, item, OfferReached{player, item, partner}}};
}

TESSERA_SYSTEM(net_offers) {
  system.on<OfferReached>([](const OfferReached& offer, const Context& ctx) -> Commands {
    if (ctx.world[offer.target].place() == parked) return refuse("It is no longer there.");
    return {Emit{OfferTrade{offer.actor, offer.target, offer.partner}}};
  });
}

// When both have accepted, both items are lifted, and each is then given room. So room and weight are judged
// by the state after the swap, and it happens whole or not at all.
#include "server/prelude.hpp"
#include "systems/items/receiving.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/naming.hpp"
#include "systems/trade/trades.hpp"

namespace {

struct SwapOffers {
  static constexpr Traits traits{.sealed = true};
  Entity trader;

  Result<> run(Transaction& transaction) const {
    const Result<> swapped = transaction.attempt([&] { return swap(transaction); });
    if (swapped) return {};
    const std::string why(trim("The trade is cancelled. " + swapped.error().message));
    return transaction.run(end_trade(transaction.world(), trader, false, why));
  }

  Result<> swap(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const auto own = ctx.world[trader].get_or<Trading>(), other = ctx.world[own.partner].get_or<Trading>();
    const std::array halves{HandOver{trader, own.offer, own.partner, other.offer},
                            HandOver{own.partner, other.offer, trader, own.offer}};
    if (auto near = check_trading_range(ctx, trader, own.partner); !near) return near;
    std::vector<Entity> lifted_items;
    Commands lifting = end_trade(ctx.world, trader, true);
    for (const HandOver& half : halves) {
      if (auto right = check_right_to_offer(ctx, half.actor, half.target); !right) {
        return fail("{} can no longer give {}.", name(ctx, half.actor), name_of(ctx.world[half.target]));
      }
      lifting.append(Send{Traded{half.target, name(ctx, half.actor), name(ctx, half.receiver)}});
      if (ctx.world[half.target].place() == parked) continue;
      lifting.append(Move{half.target, parked});
      lifted_items.push_back(half.target);
    }
    if (auto lifted = transaction.run(std::move(lifting)); !lifted) return lifted;
    for (const HandOver& half : halves) {
      if (auto given = transaction.run(Request{half}); !given) {
        return fail("{} cannot take {}. {}", name(ctx, half.receiver), name_of(ctx.world[half.target]),
                    given.error().message);
      }
    }
    // A rule that has claimed a half and then left the item parked would have lost it.
    for (const Entity lifted : lifted_items) {
      const View item = ctx.world[lifted];
      if (item && item.place() == parked) return fail("There is no place for {}.", name_of(item));
    }
    return {};
  }

  static std::string name(const Context& ctx, Entity player) { return ctx.world[player].get_or<Name>().text; }
};
TESSERA_COMMAND(SwapOffers, trader)

}  // namespace

TESSERA_SYSTEM(swapping) {
  system.before<AcceptTrade>([](const AcceptTrade& accept, const Context& ctx) -> Verdict {
    const auto own = ctx.world[accept.actor].get_or<Trading>();
    if (!own.offer) return refuse("You are not trading.");
    return ctx.world[own.partner].get_or<Trading>().offer ? allow : refuse("You have had no answer yet.");
  });

  system.fallback<AcceptTrade>([](const AcceptTrade& accept, const Context& ctx) -> Commands {
    const auto own = ctx.world[accept.actor].get_or<Trading>();
    if (ctx.world[own.partner].get_or<Trading>().has_accepted) return {SwapOffers{accept.actor}};
    return {Set{accept.actor, Trading{own.partner, own.offer, true}}};
  });

  system.fallback<HandOver>([](const HandOver& half, const Context&) -> Commands {
    return {Receive{half.receiver, half.target}};
  });
}

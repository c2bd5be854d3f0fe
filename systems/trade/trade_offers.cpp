// A player offers one item to a player nearby, who answers with one. Each has one trade at a time, and no
// item is in two, nor inside or around one that is on offer.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/holders.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/look.hpp"
#include "systems/things/messages.hpp"
#include "systems/trade/trades.hpp"

namespace {

bool is_or_holds(const World& world, Entity outer, Entity inner) {
  for (View thing = world[inner]; thing; thing = world[thing.place().parent]) {
    if (thing.handle() == outer) return true;
  }
  return false;
}

bool is_in_a_trade(const World& world, Entity item) {
  return std::ranges::any_of(world.all<Trading>(), [&](Entity trader) {
    const Entity offer = world[trader].get_or<Trading>().offer;
    return is_or_holds(world, offer, item) || is_or_holds(world, item, offer);
  });
}

}  // namespace

TESSERA_SYSTEM(trade_offers) {
  const int items_max = system.settings<TradeSettings>().items_max;

  system.before<OfferTrade>([items_max](const OfferTrade& offer, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    const View trader = world[offer.actor], partner = world[offer.partner];
    if (!is_player(trader) || !is_player(partner) || offer.actor == offer.partner)
      return refuse("You can trade only with another player.");
    if (trader.get_or<Trading>().offer) return refuse("You are trading already.");
    if (partner.has<Trading>() && partner.get_or<Trading>().partner != offer.actor)
      return fail("{} is trading already.", partner.get_or<Name>().text);
    if (auto near = check_trading_range(ctx, trader, partner); !near) return near;
    if (auto right = check_right_to_offer(ctx, trader, offer.target); !right) return right;
    if (count_items(world, offer.target, items_max) > items_max)
      return fail("You cannot trade more than {} items at once.", items_max);
    return is_in_a_trade(world, offer.target) ? refuse("That is part of a trade already.") : allow;
  });

  system.fallback<OfferTrade>([](const OfferTrade& offer, const Context& ctx) -> Commands {
    const Trading side{offer.partner, offer.target};
    if (ctx.world[offer.partner].has<Trading>()) return {Set{offer.actor, side}};
    // Somebody else's offer that it has left unanswered does not bind it.
    Commands commands = end_trade(ctx.world, offer.actor);
    commands.append(Set{offer.partner, Trading{offer.actor}});
    commands.append(Set{offer.actor, side});
    const std::string name = ctx.world[offer.actor].get_or<Name>().text;
    commands.append(Send{Notice{offer.partner, name + " wants to trade with you.", NoticeKind::event}});
    return commands;
  });

  system.fallback<RejectTrade>(
      [](const RejectTrade& reject, const Context& ctx) { return end_trade(ctx.world, reject.actor); });

  system.fallback<InspectTrade>([](const InspectTrade& look, const Context& ctx) -> Commands {
    const auto own = ctx.world[look.actor].get_or<Trading>();
    if (!own.offer) return refuse("You are not trading.");
    const std::vector<Entity> things = things_offered(
        ctx.world, look.is_partners ? ctx.world[own.partner].get_or<Trading>().offer : own.offer);
    if (look.index < 0 || look.index >= std::ssize(things)) return refuse("Sorry, not possible.");
    const View thing = ctx.world[things[static_cast<std::size_t>(look.index)]];
    return {Send{Notice{look.actor, "You see " + describe_closely(ctx, thing), NoticeKind::look}}};
  });
}

// A house is sold by offering its deed in a trade. The deed exists only for that trade, and is never
// anywhere.
#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/writing.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/trade/trade.hpp"

namespace {

struct HouseDeed {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity estate;
};
TESSERA_ATTRIBUTE(HouseDeed, estate)

std::optional<PrefabId> deed_prefab(const Prefabs& prefabs) {
  if (const auto own = prefabs.find("house deed")) return own;
  if (const auto letter = prefabs.find("stamped letter")) return letter;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    if (type.has<Item>() && type.has<Portable>() && (type.has<Readable>() || type.has<Writable>())) return id;
  }
  return std::nullopt;
}

Verdict check_sale(const Context& ctx, Entity seller, Entity deeded, Entity buyer) {
  const View estate = estate_owned_by(ctx.world, ctx.world[seller]);
  const HousePlan* plan = plan_of(ctx.world, estate.get_or<Estate>().house);
  if (!estate || estate.handle() != deeded || plan == nullptr)
    return refuse("The house is no longer the seller's.");
  if (estate.get_or<Tenancy>().eviction)
    return refuse("A house cannot be sold while an eviction is pending.");
  return check_buyer(ctx, *plan, ctx.world[buyer]);
}

}  // namespace

TESSERA_SYSTEM(house_deeds) {
  system.fallback<SellHouse>([](const SellHouse& sale, const Context& ctx) -> Commands {
    const View estate = estate_owned_by(ctx.world, ctx.world[sale.actor]);
    const HousePlan* plan = plan_of(ctx.world, estate.get_or<Estate>().house);
    if (!estate || plan == nullptr) return refuse("You own no house.");
    const auto prefab = deed_prefab(ctx.world.prefabs());
    if (!prefab) return refuse("This world's pack has no prefab \"house deed\".");
    const Entity deed = ctx.new_entity();
    const Description words{fmt::format("Whoever trades for it becomes the owner of {}.", plan->name)};
    return {
        Spawn{entity(*prefab, HouseDeed{estate}, Transient{}, Name{"house deed", "a"}, words), parked, deed},
        Request{OfferTrade{sale.actor, deed, sale.buyer}}};
  });

  system.before<OfferTrade, HouseDeed>(
      [](const OfferTrade& offer, const HouseDeed& deed, const Context& ctx) {
        return check_sale(ctx, offer.actor, deed.estate, offer.partner);
      });
  system.before<HandOver, HouseDeed>([](const HandOver& hand, const HouseDeed& deed, const Context& ctx) {
    return check_sale(ctx, hand.actor, deed.estate, hand.receiver);
  });
  system.on<HandOver, HouseDeed>([](const HandOver& hand, const HouseDeed& deed, const Context& ctx) {
    const View estate = ctx.world[deed.estate];
    return Commands{Destroy{hand.target},
                    ConveyHouse{estate.get_or<Estate>().house, hand.receiver, estate.get_or<Tenancy>()},
                    Send{Notice{hand.actor, "You have sold your house. Your things go to your inbox.",
                                NoticeKind::event}},
                    Send{Notice{hand.receiver, "The house is yours.", NoticeKind::event}}};
  });

  system.on<TradeEnded, HouseDeed>(
      [](const TradeEnded& end, const Context&) { return Commands{Destroy{end.target}}; });
  system.before<PutItem, HouseDeed>(
      [](const PutItem&, const Context&) -> Verdict { return refuse("You cannot take this object."); });
}

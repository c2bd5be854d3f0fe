// A free house is bought for a price by the tile. Its owner can move out, and staff or scripts can give it to
// anybody. Whoever loses it gets all that was in it.
#include "server/prelude.hpp"
#include "systems/guilds/guild.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/rights.hpp"
#include "systems/houses/settings.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

struct GranteeLookedUp {
  Entity actor;
  GrantHouse grant;
};
TESSERA_EVENT(GranteeLookedUp, actor, grant)

tl::unexpected<Error> no_such_house(HouseId house) { return fail("There is no house {}.", house); }

Verdict check_homeless(const World& world, const View& character) {
  if (!character.has<Character>()) return refuse("Only a character can own a house.");
  if (!estate_owned_by(world, character)) return allow;
  return fail("{} owns a house already.", character.get_or<Name>().text);
}

}  // namespace

std::int64_t tessera::price_of(const Context& ctx, const HousePlan& plan) {
  return std::ssize(plan.tiles) * ctx.settings<HousesSettings>().price_per_tile.value;
}

Verdict tessera::check_buyer(const Context& ctx, const HousePlan& plan, const View& buyer) {
  const auto& rules = ctx.settings<HousesSettings>();
  if (auto homeless = check_homeless(ctx.world, buyer); !homeless) return homeless;
  if (rules.needs_premium && !buyer.has<Premium>()) return refuse("Owning a house needs a premium account.");
  if (buyer.get_or<Level>().number < rules.level)
    return fail("Owning a house needs level {}.", rules.level.value);
  if (plan.is_guildhall && rank_level_of(ctx.world, buyer) != RankLevel::leader)
    return refuse("Only the leader of a guild can own a guildhall.");
  return is_shut(ctx.world, plan.id) ? refuse(house_is_shut) : allow;
}

Result<> ConveyHouse::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const View old = estate_of(world, house), next = world[owner];
  Commands commands;
  if (old) {
    Blueprint removal = entity(HouseRemoval{house, old.get_or<Householder>().character, letter, refund});
    // While a house is shut, all in it is still an earlier owner's.
    if (!is_shut(world, house)) {
      removal.overrides.set(HouseShut{house});
      removal.overrides.set(old.get_or<HouseTiles>());
    }
    commands.append(Destroy{old});
    commands.append(Spawn{std::move(removal), parked});
  }
  if (const HousePlan* plan = plan_of(world, house); plan != nullptr && next) {
    Tenancy tenancy = terms;
    tenancy.owner = next.get_or<Name>().text;
    commands.append(Spawn{entity(Estate{house}, Householder{next.get_or<Character>().id}, std::move(tenancy),
                                 HouseTiles{plan->tiles}),
                          parked});
  }
  commands.append(Emit{HouseRightsChanged{house}});
  commands.append(Emit{HouseChangedHands{house, old.get_or<Tenancy>().owner, next.get_or<Name>().text}});
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(house_ownership) {
  const auto& rules = system.settings<HousesSettings>();

  system.before<BuyHouse>([](BuyHouse& buy, const Context& ctx) -> Verdict {
    const HousePlan* plan = plan_of(ctx.world, buy.house);
    if (plan == nullptr) return no_such_house(buy.house);
    if (estate_of(ctx.world, buy.house)) return refuse("This house has an owner.");
    if (!buy.price) buy.price = price_of(ctx, *plan);
    return check_buyer(ctx, *plan, ctx.world[buy.actor]);
  });
  system.fallback<BuyHouse>([](const BuyHouse& buy, const Context& ctx) -> Commands {
    const HousePlan* plan = plan_of(ctx.world, buy.house);
    if (plan == nullptr || !buy.price) return pass;
    const std::string text =
        fmt::format("You have bought {} {}.", plan->name, wording::for_price(*buy.price));
    return {Bill{buy.actor, *buy.price}, ConveyHouse{buy.house, buy.actor, {.price = *buy.price}},
            Send{Notice{buy.actor, text, NoticeKind::event}}};
  });

  system.before<LeaveHouse>([](const LeaveHouse& leave, const Context& ctx) -> Verdict {
    const auto* estate = estate_owned_by(ctx.world, ctx.world[leave.actor]).get<Estate>();
    return estate != nullptr && estate->house == leave.house ? allow : refuse("This is not your house.");
  });
  system.fallback<LeaveHouse>([](const LeaveHouse& leave, const Context&) -> Commands {
    return {
        ConveyHouse{leave.house},
        Send{Notice{leave.actor, "You have moved out. Your things go to your inbox.", NoticeKind::event}}};
  });

  system.before<SetHouseOwner>([](const SetHouseOwner& order, const Context& ctx) -> Verdict {
    if (plan_of(ctx.world, order.house) == nullptr) return no_such_house(order.house);
    if (order.owner) return check_homeless(ctx.world, ctx.world[order.owner]);
    return estate_of(ctx.world, order.house) ? allow : refuse("This house has no owner.");
  });
  system.fallback<SetHouseOwner>([&rules](const SetHouseOwner& order, const Context& ctx) -> Commands {
    const HousePlan* plan = plan_of(ctx.world, order.house);
    if (plan == nullptr) return pass;
    const std::string owner = order.owner ? ctx.world[order.owner].get_or<Name>().text : "nobody";
    Commands commands{
        ConveyHouse{order.house,
                    order.owner,
                    {.paid_until = ctx.now + rules.rent_period.value},
                    fmt::format("{} is no longer yours. What you had there is in your inbox.", plan->name)}};
    if (order.actor) {
      commands.append(Send{
          Notice{order.actor, fmt::format("{} belongs to {} now.", plan->name, owner), NoticeKind::event}});
    }
    return commands;
  });

  system.fallback<GrantHouse>([](const GrantHouse& grant, const Context& ctx) -> Commands {
    if (plan_of(ctx.world, grant.house) == nullptr) return no_such_house(grant.house);
    return {Emit{LookUp{grant.actor, grant.name, GranteeLookedUp{grant.actor, grant}}}};
  });
  system.on<GranteeLookedUp>([](const GranteeLookedUp& found, const Context& ctx) -> Commands {
    const View grantee = character_named(ctx.world, found.grant.name);
    if (!grantee) return fail("No character is called {}.", found.grant.name);
    return {Request{SetHouseOwner{found.actor, found.grant.house, grantee}}};
  });

  system.observe<HouseChangedHands>([](const HouseChangedHands& change, const Sight&) {
    const auto name = [](const std::string& own) { return own.empty() ? std::string("nobody") : own; };
    log::info("house {} has gone from {} to {}", change.house, name(change.from), name(change.to));
  });
}

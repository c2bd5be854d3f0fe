// Days that play adds to an account are first saved with the world, in the transaction that paid for them.
// Only then do they go to the accounts, under a token, so that a crash neither loses nor repeats them.
#include "server/prelude.hpp"
#include "server/store/when_saved.hpp"
#include "systems/accounts/account_desk.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/premium.hpp"

namespace {

constexpr std::size_t premium_orders_max = 1000;
constexpr Duration settling_retry = 5s;

// One order is under way at a time: first it is saved, and then settled.
struct PremiumOrderSaved {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(PremiumOrderSaved, target)

struct PremiumOrderSettled {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
  Result<AccountStanding> standing;
};
TESSERA_EVENT(PremiumOrderSettled, target)

Task settle_premium(AccountDesk desk, Entity entity, PremiumOrder order) {
  const auto work = [desk = std::move(desk), order = std::move(order)]() -> Result<AccountStanding> {
    if (!desk.has_accounts()) return AccountStanding();
    return desk.use([&](AccountStore& store) {
      return store.account_with(order.character)
          .and_then([&](std::int64_t account) -> Result<AccountStanding> {
            if (account == 0) return AccountStanding();
            return store.change_premium(account, {order.days, "a script", order.at, order.token});
          });
    });
  };
  auto standing = co_await offload(work);
  if (!standing)
    log::error("premium days wait until the accounts can be written: {}", standing.error().message);
  const PremiumOrderSettled settled{entity, std::move(standing)};
  co_yield settled;
}

Commands settle_oldest(const Context& ctx, Entity settled) {
  std::vector<Entity> orders = ctx.world.all<PremiumOrder>();
  std::erase(orders, settled);
  if (orders.empty()) return {};
  const Entity oldest = std::ranges::min(
      orders, {}, [&](Entity order) { return ctx.world[order].get_or<PremiumOrder>().number; });
  return {Emit{WhenSaved{PremiumOrderSaved{oldest}}}};
}

}  // namespace

bool tessera::has_premium_orders(const World& world, std::int64_t account) {
  return std::ranges::any_of(world.all<PremiumOrder>(), [&](Entity order) {
    return world[order].get<PremiumOrder>()->account == account;
  });
}

TESSERA_SYSTEM(premium_orders) {
  const auto& desk = system.service<AccountDesk>(system.all_settings());

  system.fallback<AddPremium>([](const AddPremium& add, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const View buyer = world[add.target];
    if (!buyer.has<Character>()) return refuse("Only a character has an account.");
    if (add.days == 0) return {};
    const std::vector<Entity> earlier = world.all<PremiumOrder>();
    if (earlier.size() >= premium_orders_max) return refuse("Premium time cannot be changed at the moment.");
    PremiumOrder order{1,
                       buyer.get_or<Character>().id,
                       account_key(buyer),
                       add.days,
                       ctx.now,
                       fmt::format("{}-{}-{:x}", buyer.get_or<Character>().id,
                                   ctx.now.time_since_epoch().count(), ctx.dice.next())};
    for (const Entity other : earlier)
      order.number = std::max(order.number, world[other].get<PremiumOrder>()->number + 1);

    const Entity made = ctx.new_entity();
    Commands commands{Spawn{entity(order), parked, made}, Send{PremiumAdded{buyer, add.days}}};
    if (earlier.empty()) commands.append(Emit{WhenSaved{PremiumOrderSaved{made}}});
    for (const Entity mate : world.all<Character>()) {
      if (account_key(world[mate]) != order.account) continue;
      const Time until = world[mate].get_or<PremiumTime>().until;
      commands.append(ShowPremium{mate, with_premium_days(until, add.days.value, ctx.now)});
    }
    return commands;
  });

  system.on<Booted>([](const Booted&, const Context& ctx) { return settle_oldest(ctx, {}); });

  system.on<PremiumOrderSaved, PremiumOrder>(
      [&desk](const PremiumOrderSaved& saved, const PremiumOrder& order, const Context&) -> Commands {
        return {Launch{settle_premium(desk, saved.target, order)}};
      });

  system.on<PremiumOrderSettled>([](const PremiumOrderSettled& settled, const Context& ctx) -> Commands {
    if (!settled.standing)
      return {Schedule{settled.target, settling_retry, PremiumOrderSaved{settled.target}}};
    const AccountStanding& standing = *settled.standing;
    Commands commands = settle_oldest(ctx, settled.target);
    if (ctx.world[settled.target]) commands.append(Destroy{settled.target});
    if (standing.account == 0) return commands;
    // So that a reading from before the change, which may still be on its way, counts for nothing.
    for (const Entity player : players_online(ctx.world)) {
      const auto* seen = ctx.world[player].get<SignedIn>();
      if (seen != nullptr && account_key(ctx.world[player]) == standing.account)
        commands.append(Set{player, SignedIn{seen->address, std::max(seen->revision, standing.revision)}});
    }
    commands.append(Emit{AccountsRevised{standing.revision}});
    return commands;
  });
}

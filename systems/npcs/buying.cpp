// A purchase is paid first, from coins and then the bank. The wares come loose or in bags.
#include "systems/items/belongings.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/weight.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/service.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

struct ShopsSettings {
  std::string bag = "backpack";  // a prefab, or else the name of a container
  Price bag_price = 20;
};
TESSERA_SETTINGS(ShopsSettings, bag, bag_price)

std::optional<PrefabId> bag_named(const Prefabs& prefabs, const std::string& name) {
  const auto is_bag = [&](PrefabId id) {
    const View type({}, id, prefabs);
    return type.has<Container>() && type.has<Portable>() && type.get<Container>()->capacity > 0;
  };
  if (const auto id = prefabs.find(name); id && is_bag(*id)) return id;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (is_bag(id) && View({}, id, prefabs).get_or<Name>().text == name) return id;
  }
  return std::nullopt;
}

// Its prefab may state a count of its own.
Blueprint pile_of(const World& world, Blueprint ware, int count) {
  if (count != count_of(world.view(ware))) ware.overrides.set(Count{count});
  return ware;
}

std::vector<Blueprint> packed(const std::vector<Blueprint>& piles, const View& bag) {
  std::vector<Blueprint> bags;
  for (const Blueprint& pile : piles) {
    if (bags.empty() || std::ssize(bags.back().children) == bag.get_or<Container>().capacity)
      bags.emplace_back(bag.prefab());
    bags.back().children.push_back(pile);
  }
  return bags;
}

// A pile that is too heavy is parted, so that only the excess lands at the feet.
struct HandOverPile {
  static constexpr Traits traits{.sealed = true};
  Entity customer;
  Blueprint ware;
  int count = 1;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const std::int64_t spare =
        std::int64_t{100} * world[customer].get_or<Capacity>().ounces - total_weight(world, world[customer]);
    const int weight = world.view(ware).get_or<Weight>().hundredths;
    const int light =
        weight > 0 ? static_cast<int>(std::clamp<std::int64_t>(spare / weight, 0, count)) : count;
    Commands commands;
    for (const int part : {light, count - light}) {
      if (part > 0) commands.append(Give{customer, pile_of(transaction.world(), ware, part), true});
    }
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(HandOverPile, customer, count)

}  // namespace

TESSERA_SYSTEM(buying) {
  static_assert(deal_units_max <= pile_max);
  const auto& rules = system.settings<ShopsSettings>();

  system.before<Buy>([](const Buy& buy, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, buy.actor, buy.target); !served) return served;
    if (!buy.offer.buy || !View({}, buy.offer.item, ctx.world.prefabs()).has<Item>())
      return refuse("That is not for sale.");
    if (buy.count < 1 || buy.count > deal_units_max)
      return fail("You can buy 1 to {} at a time.", deal_units_max);
    return allow;
  });

  system.fallback<Buy>([&rules](const Buy& buy, const Context& ctx) -> Commands {
    const Prefabs& prefabs = ctx.world.prefabs();
    const Blueprint ware = ware_of(prefabs, buy.offer);
    const bool stacks = ctx.world.view(ware).has<Stackable>();
    std::vector<Blueprint> things(stacks ? 1 : static_cast<std::size_t>(buy.count),
                                  pile_of(ctx.world, ware, stacks ? buy.count : 1));
    Bought bought{buy.actor, ctx.world[buy.target].get_or<Name>().text, buy.offer.item, buy.count,
                  std::int64_t{buy.offer.buy.value_or(0).value} * buy.count};
    if (buy.in_bags) {
      const auto bag = bag_named(prefabs, rules.bag);
      if (!bag) return refuse("There are no bags to pack it in.");
      things = packed(things, View({}, *bag, prefabs));
      bought.bag = *bag;
      bought.bags = static_cast<int>(things.size());
      bought.price += std::int64_t{rules.bag_price.value} * bought.bags;
    }

    Commands commands{Bill{buy.actor, bought.price, buy.may_drop}, ProlongTalk{buy.actor}};
    if (stacks && buy.may_drop && !buy.in_bags) {
      commands.append(HandOverPile{buy.actor, ware, buy.count});
    } else {
      for (Blueprint& thing : things) commands.append(Give{buy.actor, std::move(thing), buy.may_drop});
    }
    commands.append(Send{Notice{buy.actor,
                                fmt::format("You buy {}x {} {}.", bought.count, name_of(prefabs, buy.offer),
                                            wording::for_price(bought.price)),
                                NoticeKind::look}});
    commands.append(Send{std::move(bought)});
    return commands;
  });
}

// Counting items.
#pragma once

#include <map>

#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/market/market.hpp"
#include "systems/npcs/payment.hpp"

namespace tessera::sim {

// How many there are of each prefab that can be moved. Coins and bank balances count by their value, as
// `money`. What the market holds counts too. The deed of a house, which lasts only for a trade, does not.
class Goods {
 public:
  static constexpr PrefabId money{};

  // By name, since it is private to its rule.
  static const Type& deed() {
    static const Type& type = *find_type(Role::attribute, "house_deed");
    return type;
  }
  // All that `add` reads and that play changes.
  static std::array<const Type*, 5> attributes() {
    return {&type_of<Count>(), &type_of<BankBalance>(), &type_of<MarketOffer>(), &type_of<MarketDue>(),
            &deed()};
  }

  void add(const View& thing, std::int64_t times) {
    add(money, times * balance_of(thing));
    if (const auto* offer = thing.get<MarketOffer>()) {
      const bool holds_gold = offer->side == MarketSide::buy;
      add(holds_gold ? money : offer->ware,
          times * (holds_gold ? offer->worth(offer->amount) : offer->amount));
    }
    if (const auto* due = thing.get<MarketDue>()) add(due->ware, times * due->amount);
    if (thing.find(deed()) != nullptr) return;
    if (!thing.has<Movable>() && !thing.has<Portable>()) return;
    const auto* coin = thing.get<Coin>();
    add(coin != nullptr ? money : thing.prefab(),
        times * count_of(thing) * (coin != nullptr ? coin->value.value : 1));
  }
  void add(PrefabId kind, std::int64_t number) {
    if (number == 0) return;
    const std::int64_t sum = numbers[kind] += number;
    if (sum == 0) numbers.erase(kind);
  }
  void add(const Goods& other, std::int64_t sign) {
    for (const auto& [kind, number] : other.numbers) add(kind, sign * number);
  }
  void add_tree(const World& world, const View& thing) {
    add(thing, 1);
    for (const Entity child : thing.children()) add_tree(world, world[child]);
  }
  void add_tree(const World& world, const Blueprint& thing, std::int64_t times) {
    add(world.view(thing), times);
    for (const Blueprint& child : world.prefabs()[thing.prefab].children) add_tree(world, child, times);
    for (const Blueprint& child : thing.children) add_tree(world, child, times);
  }

  std::int64_t operator[](PrefabId kind) const { return numbers.contains(kind) ? numbers.at(kind) : 0; }

  std::map<PrefabId, std::int64_t> numbers;  // none is 0
};

}  // namespace tessera::sim

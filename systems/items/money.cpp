#include "systems/items/money.hpp"

#include "server/content/pack.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/weight.hpp"

namespace tessera {
namespace {

// Each pile is a search for room, so this bounds the work of one command.
constexpr int piles_max = 100;

struct Pile {
  Entity item;
  std::int64_t value = 0;  // of one coin
  int count = 0;
};

std::vector<Pile> piles_of(const World& world, Entity creature) {
  std::vector<Pile> piles;
  for (const Entity item : carried_by(world, creature)) {
    const View carried = world[item];
    if (const auto* coin = carried.get<Coin>()) piles.push_back({item, coin->value, count_of(carried)});
  }
  return piles;
}

Currency currency_of(const Prefabs& prefabs) {
  std::vector<Denomination> coins;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    const auto* coin = type.get<Coin>();
    if (coin == nullptr || !type.has<Item>()) continue;
    if (std::ranges::count(coins, coin->value.value, &Denomination::value) == 0)
      coins.push_back({id, coin->value});
  }
  std::ranges::sort(coins, std::greater(), &Denomination::value);
  return {std::move(coins)};
}

TESSERA_PACK_LOADER(currency, verify) {
  if (Currency currency = currency_of(pack.prefabs()); !currency.coins.empty())
    pack.builder->set(std::move(currency));
}

TESSERA_SYSTEM(currency) {
  system.on<Reloaded>([](const Reloaded&, const Context& ctx) -> Commands {
    return {Set{ctx.world.root(), currency_of(ctx.world.prefabs())}};
  });
}

}  // namespace

std::int64_t money_of(const World& world, Entity creature) {
  std::int64_t sum = 0;
  for (const Pile& pile : piles_of(world, creature)) sum += pile.value * pile.count;
  return sum;
}

Result<> Pay::run(Transaction& transaction) const {
  if (amount < 0) return refuse("That is no amount of money.");
  std::vector<Pile> piles = piles_of(transaction.world(), payer);
  std::ranges::stable_sort(piles, {}, &Pile::value);
  Commands commands;
  std::int64_t owed = amount;
  for (const Pile& pile : piles) {
    if (owed <= 0) break;
    const auto taken = std::min<std::int64_t>(pile.count, (owed - 1) / pile.value + 1);
    commands.append(Consume{pile.item, static_cast<int>(taken)});
    owed -= taken * pile.value;
  }
  if (owed > 0) return refuse("You do not have enough money.");
  commands.append(GiveMoney{payer, -owed, may_drop});
  return transaction.run(std::move(commands));
}

Result<> GiveMoney::run(Transaction& transaction) const {
  if (amount < 0) return refuse("That is no amount of money.");
  const World& world = transaction.world();
  const auto currency = world.root().get_or<Currency>();
  Commands commands;
  std::int64_t left = amount;
  int piles = 0;
  for (const auto& [coin, value] : currency.coins) {
    const int pile_max = world.view(coin).has<Stackable>() ? decltype(Count::number)::most : 1;
    while (left >= value) {
      if (++piles > piles_max) return refuse("That is too much money at once.");
      const int count = static_cast<int>(std::min<std::int64_t>(left / value, pile_max));
      commands.append(Give{receiver,
                           count != count_of(world.view(coin)) ? entity(coin, Count{count}) : entity(coin),
                           may_drop});
      left -= std::int64_t{count} * value;
    }
  }
  if (left > 0) return refuse("There are no coins for that amount.");
  return transaction.run(std::move(commands));
}

}  // namespace tessera

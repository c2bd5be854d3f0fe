// Using a full pile of coins changes it into larger ones. Using any other changes one coin into the next
// smaller.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/loose.hpp"
#include "systems/items/money.hpp"
#include "systems/items/use.hpp"
#include "systems/items/weight.hpp"

TESSERA_SYSTEM(coin_changing) {
  system.on<Use, Coin>([](const Use& use, const Coin& coin, const Context& ctx) -> Commands {
    if (!is_loose(ctx.world[use.target]) || !ctx.world[use.target].has<Portable>()) return pass;
    constexpr int full = decltype(Count::number)::most;
    const auto currency = ctx.world.root().get_or<Currency>();
    const std::int64_t pile_value = std::int64_t{coin.value} * full;
    const auto is_larger = [&](const Denomination& other) {
      return other.value > coin.value && other.value <= pile_value;
    };
    if (count_of(ctx.world[use.target]) == full && std::ranges::any_of(currency.coins, is_larger)) {
      return {Destroy{use.target}, GiveMoney{use.actor, pile_value}};
    }
    for (const auto& [smaller, value] : currency.coins) {
      if (value >= coin.value || coin.value % value != 0 || coin.value / value > full) continue;
      if (!ctx.world.view(smaller).has<Stackable>()) continue;
      return {Consume{use.target}, Give{use.actor, entity(smaller, Count{coin.value / value})}};
    }
    return pass;
  });
}

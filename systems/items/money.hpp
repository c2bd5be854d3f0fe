// Coins, and paying with them. Amounts are in the unit of Coin::value.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

struct Coin {
  Ranged<1, 1'000'000'000> value = 1;
};
TESSERA_ATTRIBUTE(Coin, value)

struct Denomination {
  PrefabId coin;
  int value = 1;
};
TESSERA_STRUCT(Denomination, coin, value)

// On the world, from the pack's prefabs: the first coin of each value, the largest first.
struct Currency {
  static constexpr Traits traits{.saved = false};
  std::vector<Denomination> coins;
};
TESSERA_ATTRIBUTE(Currency, coins)

// In its slots and all the containers there. Not in its depot.
std::int64_t money_of(const World& world, Entity creature);

// Takes carried coins, the smallest first, and gives change. It is refused if there is too little.
struct Pay {
  Entity payer;
  std::int64_t amount = 0;
  bool may_drop = false;  // change that does not fit lands at the payer's feet, and is no refusal

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Pay, payer, amount, may_drop)

// Gives the amount in the fewest coins.
struct GiveMoney {
  Entity receiver;
  std::int64_t amount = 0;
  bool may_drop = false;  // as for Give

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(GiveMoney, receiver, amount, may_drop)

}  // namespace tessera

// The only ways in which goods and gold enter and leave the market's hold.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/market/market.hpp"

namespace tessera {

// A character has an entity in this slot while goods are due to it, whose list has one for each MarketDue.
inline constexpr std::uint8_t market_dues_slot = 105;

// Takes what it needs to be on that side of a deal: the goods of a seller, or the gold of a buyer.
struct TakeStake {
  static constexpr Traits traits{.sealed = true};
  Entity character;
  MarketSide side = MarketSide::buy;
  PrefabId ware;
  int amount = 0;
  int price = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(TakeStake, character, side, ware, amount, price)

// Gives what was taken from that side: gold to the bank account, or goods to the inbox. Goods past one slice,
// or past the inbox's limit, stay due and follow while the character is in the world.
struct GiveStake {
  static constexpr Traits traits{.sealed = true};
  Entity character;
  MarketSide side = MarketSide::buy;
  PrefabId ware;
  int amount = 0;
  int price = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(GiveStake, character, side, ware, amount, price)

}  // namespace tessera

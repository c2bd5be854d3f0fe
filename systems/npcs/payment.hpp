// The money that a character has at the bank, and paying with it.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// One account for all towns.
struct BankBalance {
  static constexpr std::int64_t most = 1'000'000'000'000'000;  // Lua's numbers are exact well past this
  std::int64_t gold = 0;
};
TESSERA_ATTRIBUTE(BankBalance, gold)

inline std::int64_t balance_of(const View& character) {
  return std::clamp<std::int64_t>(character.get_or<BankBalance>().gold, 0, BankBalance::most);
}

// Takes carried coins, and the rest from the bank. It is refused if both are too little.
struct Bill {
  Entity payer;
  std::int64_t amount = 0;
  bool may_drop = false;  // as for Pay

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Bill, payer, amount, may_drop)

// Sent for each Bill: that much of its coins and of its balance has left the game.
struct Billed {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::int64_t coins = 0;
  std::int64_t bank = 0;
};
TESSERA_EVENT(Billed, target, coins, bank)

}  // namespace tessera

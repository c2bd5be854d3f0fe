#include "systems/npcs/payment.hpp"

#include "systems/items/money.hpp"

namespace tessera {

Result<> Bill::run(Transaction& transaction) const {
  if (amount < 0) return refuse("That is no amount of money.");
  if (amount == 0) return {};
  const std::int64_t balance = balance_of(transaction.world()[payer]);
  const std::int64_t coins = std::min(amount, money_of(transaction.world(), payer)), bank = amount - coins;
  if (bank > balance) return refuse("You do not have enough money.");
  Commands commands{Pay{payer, coins, may_drop}, Send{Billed{payer, coins, bank}}};
  if (bank > 0) commands.append(Set{payer, BankBalance{balance - bank}});
  return transaction.run(std::move(commands));
}

}  // namespace tessera

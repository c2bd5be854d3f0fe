// Premium time belongs to an account. While there is some, its characters have the attribute Premium.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// A copy of its account's, kept up to date while it is online. Without it, there is none.
struct PremiumTime {
  static constexpr Traits traits{.sealed = true};
  Time until;
};
TESSERA_ATTRIBUTE(PremiumTime, until)

// Adds days to the account of that character, or takes some if `days` is less than 0. It counts at once, and
// happens with the rest of its transaction or not at all, whenever the server is killed.
struct AddPremium {
  Entity target;
  Ranged<-36'500, 36'500> days = 0;
};
TESSERA_REQUEST(AddPremium, target, days)

struct PremiumAdded {
  static constexpr Traits traits{.audited = true};
  Entity target;
  int days = 0;
};
TESSERA_EVENT(PremiumAdded, target, days)

// An AddPremium that the accounts do not have yet. It is a parked entity of its own.
struct PremiumOrder {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t number = 0;  // they are settled in this order
  std::int64_t character = 0;
  std::int64_t account = 0;  // as `account_key` gives it
  int days = 0;
  Time at;
  std::string token;
};
TESSERA_ATTRIBUTE(PremiumOrder, number, character, account, days, at, token)

// What the accounts say of its premium time is then behind what the world knows.
bool has_premium_orders(const World& world, std::int64_t account);

// Changes that character's copy, and its Premium to match.
struct ShowPremium {
  static constexpr Traits traits{.sealed = true};
  Entity character;
  Time until;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ShowPremium, character, until)

}  // namespace tessera

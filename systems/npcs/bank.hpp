// The bank. In each request the actor is the customer, who must be talking with the target.
// With no target, no NPC is needed.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Beside a Conversation: it answers to balance, deposit, withdraw, transfer and change.
struct Bank {};
TESSERA_ATTRIBUTE(Bank)

struct DepositMoney {
  Entity actor;
  Entity target;
  std::int64_t amount = 0;
};
TESSERA_REQUEST(DepositMoney, actor, target, amount)

struct WithdrawMoney {
  Entity actor;
  Entity target;
  std::int64_t amount = 0;
};
TESSERA_REQUEST(WithdrawMoney, actor, target, amount)

// Changes all that it carries into the fewest coins.
struct ChangeMoney {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(ChangeMoney, actor, target)

// From balance to balance. The receiver is a character in memory, in the world or not.
struct TransferMoney {
  Entity actor;
  Entity target;
  std::int64_t amount = 0;
  Entity receiver;
};
TESSERA_REQUEST(TransferMoney, actor, target, amount, receiver)

// Looks for the character of that name, which may take a moment, and asks for a TransferMoney.
// The customer is told the outcome.
struct SendMoney {
  Entity actor;
  Entity target;
  std::int64_t amount = 0;
  std::string to;
};
TESSERA_REQUEST(SendMoney, actor, target, amount, to)

// Sent when coins have become a balance or, with a negative amount, the other way round.
struct Banked {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::int64_t amount = 0;
};
TESSERA_EVENT(Banked, target, amount)

// Sent for each side of a transfer: the payer's amount is negative.
struct Transferred {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::int64_t amount = 0;
  std::string other;
};
TESSERA_EVENT(Transferred, target, amount, other)

}  // namespace tessera

// Money goes between coins and a balance, or between two balances, and none is made or lost.
#include "systems/creatures/player.hpp"
#include "systems/items/money.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/service.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

Verdict check_amount(const Context& ctx, const auto& order) {
  if (auto served = check_served(ctx, order.actor, order.target); !served) return served;
  return order.amount > 0 ? allow : refuse("That is no amount of money.");
}

Verdict check_covered(const Context& ctx, const auto& order) {
  if (auto sound = check_amount(ctx, order); !sound) return sound;
  return order.amount <= balance_of(ctx.world[order.actor]) ? allow
                                                            : refuse("Your balance is too low for that.");
}

Verdict check_room(const View& character, std::int64_t amount) {
  return amount <= BankBalance::most - balance_of(character) ? allow
                                                             : refuse("No account can hold that much.");
}

Set credit(const View& character, std::int64_t amount) {
  return {character, BankBalance{balance_of(character) + amount}};
}

}  // namespace

TESSERA_SYSTEM(banking) {
  system.before<DepositMoney>([](const DepositMoney& order, const Context& ctx) -> Verdict {
    if (auto sound = check_amount(ctx, order); !sound) return sound;
    if (order.amount > money_of(ctx.world, order.actor)) return refuse("You do not carry that much.");
    return check_room(ctx.world[order.actor], order.amount);
  });
  system.fallback<DepositMoney>([](const DepositMoney& order, const Context& ctx) -> Commands {
    return {Pay{order.actor, order.amount}, credit(ctx.world[order.actor], order.amount),
            Send{Banked{order.actor, order.amount}}};
  });

  system.before<WithdrawMoney>(
      [](const WithdrawMoney& order, const Context& ctx) { return check_covered(ctx, order); });
  system.fallback<WithdrawMoney>([](const WithdrawMoney& order, const Context& ctx) -> Commands {
    return {credit(ctx.world[order.actor], -order.amount), GiveMoney{order.actor, order.amount},
            Send{Banked{order.actor, -order.amount}}};
  });

  system.before<ChangeMoney>([](const ChangeMoney& order, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, order.actor, order.target); !served) return served;
    return money_of(ctx.world, order.actor) > 0 ? allow : refuse("You carry no coins.");
  });
  system.fallback<ChangeMoney>([](const ChangeMoney& order, const Context& ctx) -> Commands {
    const std::int64_t money = money_of(ctx.world, order.actor);
    return {Pay{order.actor, money}, GiveMoney{order.actor, money}};
  });

  system.before<SendMoney>(
      [](const SendMoney& order, const Context& ctx) { return check_covered(ctx, order); });
  system.before<TransferMoney>([](const TransferMoney& order, const Context& ctx) -> Verdict {
    if (auto covered = check_covered(ctx, order); !covered) return covered;
    if (!ctx.world[order.receiver].has<Character>()) return refuse("Only a character has an account.");
    if (order.receiver == order.actor) return refuse("That is your own account.");
    return check_room(ctx.world[order.receiver], order.amount);
  });
  system.fallback<TransferMoney>([](const TransferMoney& order, const Context& ctx) -> Commands {
    const View payer = ctx.world[order.actor], receiver = ctx.world[order.receiver];
    const std::string from = payer.get_or<Name>().text;
    return {credit(payer, -order.amount), credit(receiver, order.amount),
            Send{Transferred{payer, -order.amount, receiver.get_or<Name>().text}},
            Send{Transferred{receiver, order.amount, from}},
            Send{Notice{receiver,
                        fmt::format("{} has sent {} to your account.", from, wording::gold(order.amount)),
                        NoticeKind::event}}};
  });
}

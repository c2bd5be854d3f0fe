// Money that is sent by name stays with the payer until the receiver is in memory, and then moves at once.
#include "systems/accounts/names.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/service.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

struct PayeeLookedUp {
  static constexpr Traits traits{.saved = false, .sealed = true};
  SendMoney order;
};
TESSERA_EVENT(PayeeLookedUp, order)

Commands tell_payer(const SendMoney& order, std::string text) {
  if (order.target) return {Reply{order.target, order.actor, std::move(text)}};
  return {Send{Notice{order.actor, std::move(text), NoticeKind::event}}};
}

std::string no_such_payee(const SendMoney& order) {
  return fmt::format("I know nobody called {}.", order.to);
}

struct Remit {
  static constexpr Traits traits{.sealed = true};
  SendMoney order;

  Result<> run(Transaction& transaction) const {
    const View payee = character_named(transaction.world(), order.to);
    if (!payee) return transaction.run(tell_payer(order, no_such_payee(order)));
    const std::string done =
        fmt::format("I have sent {} to {}.", wording::gold(order.amount), payee.get_or<Name>().text);
    const Result<> outcome =
        transaction.run(Request{TransferMoney{order.actor, order.target, order.amount, payee}});
    return transaction.run(tell_payer(order, outcome ? done : outcome.error().message));
  }
};
TESSERA_COMMAND(Remit, order)

}  // namespace

TESSERA_SYSTEM(remittance) {
  system.fallback<SendMoney>([](const SendMoney& asked, const Context&) -> Commands {
    const auto name = parse_character_name(asked.to);
    if (!name) return refuse(no_such_payee(asked));
    return {
        Emit{LookUp{asked.actor, *name, PayeeLookedUp{{asked.actor, asked.target, asked.amount, *name}}}}};
  });

  system.on<PayeeLookedUp>(
      [](const PayeeLookedUp& found, const Context&) { return Commands{Remit{found.order}}; });

  system.on<Refused>([](const Refused& refused, const Context&) {
    const auto* found = refused.cause.get<PayeeLookedUp>();
    if (found == nullptr) return Commands();
    return tell_payer(found->order, "The books cannot be read at present. Nothing was sent.");
  });
}

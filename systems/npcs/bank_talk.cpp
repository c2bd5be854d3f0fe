// What a banker understands: "deposit 100", "withdraw all", "transfer 100 to Ann". It asks for what is left
// out.
#include "systems/items/money.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/names.hpp"
#include "systems/npcs/service.hpp"

namespace {

using wording::gold;
using wording::Line;

// A topic of the bank is this, and then the order as far as it has been given.
constexpr std::string_view unfinished = "bank: ";

Commands ask_for_more(const Address& said, std::string question, std::string_view order) {
  return {Reply{said.target, said.actor, std::move(question), fmt::format("{}{}", unfinished, order)}};
}

Commands take_order(const Address& said, std::string_view text, const Context& ctx) {
  // A receiver's name may have any word in it.
  const auto to = receiver_mark(text);
  const std::string receiver(to ? trim(text.substr(std::min(*to + 2, text.size()))) : "");
  const Line line(text.substr(0, to.value_or(text.size())));
  const std::int64_t balance = balance_of(ctx.world[said.actor]);

  static const std::vector<std::string> verbs{"transfer", "deposit", "withdraw"};
  const auto verb = std::ranges::find_if(verbs, [&](const std::string& word) { return line.has(word); });
  if (verb == verbs.end()) {
    if (line.has("balance")) return answer(said, fmt::format("Your balance is {}.", gold(balance)));
    if (!line.has("change")) return pass;
    const auto question = [](const ChangeMoney&) {
      return "Shall I change your money into the fewest coins?";
    };
    return propose(said, ctx, ChangeMoney{said.actor, said.target}, question, "Here you are.");
  }

  const auto number = line.number();
  if (!number) return refuse(number.error().message);
  if (!*number && !line.has("all")) {
    return ask_for_more(said, fmt::format("How much do you want to {}?", *verb),
                        receiver.empty() ? *verb + " #" : fmt::format("transfer # to {}", receiver));
  }
  const std::int64_t amount =
      number->value_or(*verb == "deposit" ? money_of(ctx.world, said.actor) : balance);
  if (amount == 0) return refuse(fmt::format("You have nothing to {}.", *verb));
  const auto question = [&](const auto& order) {
    return fmt::format("Do you want to {} {}{}{}?", *verb, gold(order.amount), receiver.empty() ? "" : " to ",
                       receiver);
  };
  if (*verb == "deposit")
    return propose(said, ctx, DepositMoney{said.actor, said.target, amount}, question,
                   "It is in your account.");
  if (*verb == "withdraw")
    return propose(said, ctx, WithdrawMoney{said.actor, said.target, amount}, question, "Here you are.");
  if (receiver.empty())
    return ask_for_more(said, "To whom?", fmt::format("transfer {} {}", amount, receiver_gap));
  return propose(said, ctx, SendMoney{said.actor, said.target, amount, receiver}, question, "");
}

// The line fills the order's gap, unless an amount is due and it is none.
std::string completed(const Address& said) {
  const auto gap = said.topic.find('#');
  if (!said.topic.starts_with(unfinished) || gap == std::string::npos) return said.text;
  const Line line(said.text);
  const bool is_new = line.has("deposit") || line.has("withdraw") || line.has("transfer");
  const auto number = line.number();
  const bool is_amount = !is_new && (line.has("all") || !number || number->has_value());
  if (!is_amount && !said.topic.ends_with(receiver_gap)) return said.text;
  return std::string(said.topic).replace(gap, 1, said.text).substr(unfinished.size());
}

}  // namespace

TESSERA_SYSTEM(bank_talk) {
  on_line<Bank>(system, [](const Address& said, const Context& ctx) {
    const auto& rules = ctx.settings<NpcsSettings>();
    const Line line(said.text);
    if (said.topic.starts_with(unfinished) && line.is_any(rules.no)) return answer(said, rules.declined);
    if (said.topic.ends_with(receiver_gap) && line.is_any(rules.yes))
      return Commands{Reply{said.target, said.actor, "To whom?", said.topic}};
    return take_order(said, completed(said), ctx);
  });
}

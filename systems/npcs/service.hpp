// What the systems of all services need.
#pragma once

#include "server/prelude.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/wording.hpp"

namespace tessera {

// (Address, A, Context) -> Commands, or `pass`: the lines for an NPC with an A, but for those of a topic.
template <class A, class Function>
void on_line(System& system, Function function) {
  system.runs_after("keywords");
  system.on<Address, A>(std::move(function));
}

inline Commands answer(const Address& said, std::string text) {
  return {Reply{said.target, said.actor, std::move(text)}};
}

// Asks whether the customer wants a deal, unless that would be refused. `question` gets the deal as rules
// amend it. It is kept as it was, since they amend it again at the yes.
template <IsRequest Deal, class Question>
Commands propose(const Address& said, const Context& ctx, const Deal& deal, Question question,
                 std::string thanks) {
  const Result<Deal> amended = ctx.ask(deal);
  if (!amended) return refuse(amended.error().message);
  return {ProposeDeal{
      deal.target, deal.actor, {question(*amended), deal, std::move(thanks), said.text, said.topic}}};
}

}  // namespace tessera

// A line is answered by a keyword of the customer's topic, or else by a service, or else by another keyword.
#include "server/prelude.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/wording.hpp"

namespace {

Commands answer(const Address& said, const Conversation& conversation, std::string_view topic) {
  const wording::Line line(said.text);
  const std::string wanted = lower_case(topic);
  const auto is_mentioned = [&](const std::string& word) { return line.mentions(word); };
  for (const Keyword& keyword : conversation.keywords) {
    if (lower_case(keyword.topic) != wanted) continue;
    if (!keyword.words.empty() && std::ranges::none_of(keyword.words, is_mentioned)) continue;
    Commands commands{Reply{.actor = said.target, .target = said.actor, .asks = keyword.asks}};
    for (const std::string& text : keyword.say) commands.append(Reply{said.target, said.actor, text});
    return commands;
  }
  return pass;
}

}  // namespace

TESSERA_SYSTEM(keywords) {
  system.on<Address, Conversation>([](const Address& said, const Conversation& lines, const Context&) {
    return said.topic.empty() ? Commands(pass) : answer(said, lines, said.topic);
  });

  system.fallback<Address, Conversation>(
      [](const Address& said, const Conversation& lines, const Context&) { return answer(said, lines, ""); });
}

// An NPC hears the players near it. A hello opens a talk with the one that it names, or else the nearest.
#include "systems/npcs/conversation.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/appearance.hpp"

namespace {

using wording::Line;

// In a talk, a hello counts only at the start of a line.
bool says_hello(const Line& line, const Conversation& lines, bool is_talking) {
  const auto opens = [&](const std::string& word) { return line.find(word) == 0U; };
  return is_talking ? std::ranges::any_of(lines.hello, opens) : line.has_any(lines.hello);
}

// Every spoken line comes here, so the text is looked at only once an NPC is found.
View greeted_by(const World& world, const Spoke& spoke, int range, bool is_talking) {
  const Position from = world[spoke.actor].place().position;
  View best;
  std::pair<bool, int> best_rank;
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) {
      const Tile tile = world.at(from + Position{dx, dy, 0});
      const View npc = tile.has<Creature>() ? tile.find<Conversation>() : View();
      if (!npc.has<Creature>() || npc.handle() == spoke.actor) continue;
      const Line line(trim(spoke.text));
      if (!says_hello(line, *npc.get<Conversation>(), is_talking)) continue;
      const std::pair rank(!line.has(npc.get_or<Name>().text), dx * dx + dy * dy);
      if (best && rank >= best_rank) continue;
      best = npc;
      best_rank = rank;
    }
  }
  return best;
}

// Nothing is expected of the customer's next line any more, and the NPC attends to it.
Commands attend(const World& world, Entity npc, Entity customer) {
  auto customers = world[npc].get_or<Customers>();
  std::erase(customers.all, customer);
  customers.all.push_back(customer);
  return {Set{customer, Talk{npc}}, Set{npc, std::move(customers)}, ProlongTalk{customer}};
}

// What is refused is taken back, and the NPC says why.
Result<> run_or_explain(Transaction& transaction, Entity npc, Entity customer, Commands commands) {
  const Result<> outcome = transaction.run(std::move(commands));
  return outcome ? outcome : transaction.run(Reply{npc, customer, outcome.error().message});
}

struct OpenTalk {
  static constexpr Traits traits{.sealed = true};
  Entity customer;
  Entity npc;

  Result<> run(Transaction& transaction) const {
    const Result<> outcome = transaction.attempt([&] {
      return transaction.run(EndTalk{customer})
          .and_then([&] { return transaction.run(attend(transaction.world(), npc, customer)); })
          .and_then([&] {
            return transaction.run(Request{Greet{customer, npc}});
          });
    });
    return outcome ? outcome : transaction.run(Reply{npc, customer, outcome.error().message});
  }
};
TESSERA_COMMAND(OpenTalk, customer, npc)

struct TakeLine {
  static constexpr Traits traits{.sealed = true};
  Spoke spoke;

  Result<> run(Transaction& transaction) const {
    const auto& rules = transaction.context().settings<NpcsSettings>();
    const Entity customer = spoke.actor;
    auto talk = transaction.world()[customer].get_or<Talk>();
    const Entity npc = talk.with;
    // Trading keeps a talk going for longer than a script waits.
    if (transaction.context().now - talk.asked_at > rules.timeout.value) talk = Talk{npc};
    if (auto heard = transaction.run(attend(transaction.world(), npc, customer)); !heard) return heard;

    if (talk.ticket != 0) return transaction.run(Emit{Answered{talk.ticket, spoke}});
    const Line line(spoke.text);
    if (talk.deal.has_value() && line.has_any(rules.no))
      return transaction.run(Reply{npc, customer, rules.declined});
    // The thanks come first, since the deal may take the customer out of earshot.
    if (talk.deal.has_value() && line.has_any(rules.yes))
      return run_or_explain(transaction, npc, customer,
                            {Reply{npc, customer, talk.thanks}, Request{talk.deal}});
    return run_or_explain(transaction, npc, customer,
                          Request{Address{customer, npc, spoke.text, talk.topic}});
  }
};
TESSERA_COMMAND(TakeLine, spoke)

bool expects_an_answer(const Talk& talk) { return talk.ticket != 0 || !talk.topic.empty(); }

}  // namespace

TESSERA_SYSTEM(conversation) {
  const int range = system.settings<NpcsSettings>().range;

  system.on<Spoke>([range](const Spoke& spoke, const Context& ctx) -> Commands {
    const View speaker = ctx.world[spoke.actor];
    const bool is_talk =
        spoke.voice == Voice::say || spoke.voice == Voice::npc || spoke.voice == Voice::whisper;
    if (!is_talk || !is_player(speaker) || !speaker.place().is_tile()) return {};
    const auto* talk = speaker.get<Talk>();
    const auto* lines = talk != nullptr ? ctx.world[talk->with].get<Conversation>() : nullptr;
    const bool is_talking = lines != nullptr && is_in_earshot(ctx, speaker, talk->with);
    if (is_talking && Line(spoke.text).has_any(lines->bye)) return {EndTalk{speaker, Parting::farewell}};
    if (is_talking && expects_an_answer(*talk)) return {TakeLine{spoke}};
    if (const View npc = greeted_by(ctx.world, spoke, range, is_talking)) return {OpenTalk{speaker, npc}};
    return is_talking ? Commands{TakeLine{spoke}} : Commands();
  });

  system.fallback<Greet, Conversation>([](const Greet& greet, const Conversation& lines, const Context&) {
    return Commands{Reply{greet.target, greet.actor, lines.greeting}};
  });
}

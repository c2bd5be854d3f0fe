// An NPC hears the players near it. A hello opens a talk with the one that it names, or else the nearest.
#include "systems/npcs/conversation.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/npcs/names.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/social/speech.hpp"
#include "systems/social/speech_limits.hpp"
#include "systems/things/appearance.hpp"

namespace {

using wording::Line;

constexpr const char* lapsed = "That offer no longer stands.";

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
Result<> explain(Transaction& transaction, Entity npc, Entity customer, const Result<>& outcome) {
  return outcome ? outcome : transaction.run(Reply{npc, customer, outcome.error().message});
}

// A line that an NPC answers is no flooding. Those of the NPC channel were never counted.
Commands forgive(const Spoke& spoke) {
  return spoke.voice == Voice::npc ? Commands() : Commands{Emit{ForgiveLine{spoke.actor}}};
}

// The customer's line is put again, since wares, prices and rules may have changed. If it leads to the same
// question, that is taken back and the deal is made. Any other answer stands.
Result<> accept(Transaction& transaction, Entity npc, Entity customer, const Proposal& quoted) {
  Proposal same;
  Result<> outcome = transaction.attempt([&]() -> Result<> {
    Result<> asked = transaction.run(
        {Reply{npc, customer, lapsed}, Request{Address{customer, npc, quoted.line, quoted.topic}}});
    if (!asked) return asked.error().message.empty() ? Result<>(refuse(lapsed)) : asked;
    auto talk = transaction.world()[customer].get_or<Talk>();
    if (talk.proposal.question != quoted.question) return {};
    same = std::move(talk.proposal);
    return refuse();
  });
  if (!same.deal.has_value()) return outcome;
  // The thanks come first, since the deal may take the customer out of earshot.
  return transaction.run({Reply{npc, customer, same.thanks}, Request{same.deal}});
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
    return explain(transaction, npc, customer, outcome);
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

    const Result<> outcome = respond(transaction, talk);
    if (!outcome && outcome.error().message.empty()) return {};
    return explain(transaction, npc, customer, outcome).and_then([&] {
      return transaction.run(forgive(spoke));
    });
  }

  Result<> respond(Transaction& transaction, const Talk& talk) const {
    const auto& rules = transaction.context().settings<NpcsSettings>();
    const World& world = transaction.world();
    if (talk.ticket != 0) return transaction.run(Emit{Answered{talk.ticket, spoke}});
    if (talk.proposal.deal.has_value()) {
      const Line line(without_names(world, world[talk.with], spoke.text));
      if (line.has_any(rules.no)) return transaction.run(Reply{talk.with, spoke.actor, rules.declined});
      if (line.has_any(rules.yes)) return accept(transaction, talk.with, spoke.actor, talk.proposal);
    }
    return transaction.run(Request{Address{spoke.actor, talk.with, spoke.text, talk.topic}});
  }
};
TESSERA_COMMAND(TakeLine, spoke)

bool says_bye(const World& world, const Talk& talk, const Conversation& lines, std::string_view text) {
  const Line line(text);
  if (line.is_any(lines.bye)) return true;
  return line.has_any(lines.bye) && !talk.topic.ends_with(receiver_gap) &&
         Line(without_names(world, world[talk.with], text)).has_any(lines.bye);
}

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
    const auto forgiven = [&](auto answer) {
      Commands commands = forgive(spoke);
      commands.append(std::move(answer));
      return commands;
    };
    if (is_talking && says_bye(ctx.world, *talk, *lines, spoke.text))
      return forgiven(EndTalk{speaker, Parting::farewell});
    if (is_talking && expects_an_answer(*talk)) return {TakeLine{spoke}};
    if (const View npc = greeted_by(ctx.world, spoke, range, is_talking))
      return forgiven(OpenTalk{speaker, npc});
    return is_talking ? Commands{TakeLine{spoke}} : Commands();
  });

  system.runs_after("keywords");
  system.runs_after("shops");
  system.fallback<Address>([](const Address&, const Context&) -> Commands { return refuse(); });

  system.fallback<Greet, Conversation>([](const Greet& greet, const Conversation& lines, const Context&) {
    return Commands{Reply{greet.target, greet.actor, lines.greeting}};
  });
}

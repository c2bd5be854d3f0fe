// What an NPC can do in a talk.
#include "systems/npcs/talk.hpp"

#include "server/engine/events.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/sight.hpp"

namespace tessera {
namespace {

constexpr const char* not_talking = "You are not talking to them.";

bool talks_with(const World& world, Entity customer, Entity npc) {
  const auto* talk = world[customer].get<Talk>();
  return talk != nullptr && talk->with == npc;
}

std::string with_name(std::string line, const std::string& name) {
  constexpr std::string_view mark = "$name";
  for (auto at = line.find(mark); at != std::string::npos; at = line.find(mark, at + name.size()))
    line.replace(at, mark.size(), name);
  return line;
}

std::string line_for(const Conversation* lines, Parting parting) {
  if (lines == nullptr || parting == Parting::quiet) return {};
  if (parting == Parting::farewell) return lines->farewell;
  return parting == Parting::walk_away ? lines->walk_away : lines->timeout;
}

// A script that awaited the line is woken with no answer, so that it ends.
Result<> expect(Transaction& transaction, Entity customer, Talk next) {
  if (!talks_with(transaction.world(), customer, next.with)) return refuse(not_talking);
  const std::int64_t ticket = transaction.world()[customer].get<Talk>()->ticket;
  next.asked_at = transaction.context().now;
  Commands commands{Set{customer, std::move(next)}};
  if (ticket != 0) commands.append(Emit{Answered{ticket}});
  return transaction.run(std::move(commands));
}

}  // namespace

bool is_in_earshot(const Context& ctx, Entity customer, Entity npc) {
  const Place here = ctx.world[customer].place(), there = ctx.world[npc].place();
  return here.is_tile() && there.is_tile() && here.position.z == there.position.z &&
         distance(here.position, there.position) <= ctx.settings<NpcsSettings>().range;
}

Verdict check_served(const Context& ctx, Entity customer, Entity npc) {
  if (!is_player(ctx.world[customer]) || !ctx.world[customer].place().is_tile())
    return refuse("Only a player in the world can be served.");
  if (!npc || ctx.world[npc].has<ScriptedTalk>()) return allow;
  if (talks_with(ctx.world, customer, npc) && is_in_earshot(ctx, customer, npc)) return allow;
  return refuse(not_talking);
}

Result<> Reply::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (!asks.empty()) {
    if (auto asked = expect(transaction, target, {.with = actor, .topic = asks}); !asked) return asked;
  }
  const auto from = world.position_of(actor), to = world.position_of(target);
  if (text.empty() || !from || !to || !can_see(*to, *from)) return {};
  return transaction.run(
      Send{Heard{actor, with_name(text, world[target].get_or<Name>().text), Voice::npc, {target}}});
}

Result<> ProposeDeal::run(Transaction& transaction) const {
  if (auto asked = expect(transaction, target, {.with = actor, .proposal = proposal}); !asked) return asked;
  return transaction.run(Reply{actor, target, proposal.question});
}

Result<> AwaitLine::run(Transaction& transaction) const {
  return expect(transaction, target, {.with = actor, .ticket = ticket});
}

Result<> EndTalk::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const auto* talk = world[target].get<Talk>();
  if (talk == nullptr || (with && talk->with != with)) return {};
  const Entity npc = talk->with;
  Commands commands{Reply{npc, target, line_for(world[npc].get<Conversation>(), parting)},
                    Unset<Talk>{target}, Emit{TalkEnded{target, npc, parting}}};
  if (talk->ticket != 0) commands.append(Emit{Answered{talk->ticket}});
  if (world[npc]) {
    auto customers = world[npc].get_or<Customers>();
    std::erase(customers.all, target);
    customers.all.empty() ? commands.append(Unset<Customers>{npc})
                          : commands.append(Set{npc, std::move(customers)});
  }
  return transaction.run(std::move(commands));
}

}  // namespace tessera

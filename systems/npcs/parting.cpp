// A talk ends when the customer is silent for too long or out of earshot, or when either of the two is gone.
// An NPC that is transformed or loses its Conversation counts as gone.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/talk.hpp"

namespace {

struct FellSilent {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(FellSilent, target)

Commands part_if_apart(const Context& ctx, std::span<const Entity> customers) {
  Commands commands;
  for (const Entity customer : customers) {
    const auto* talk = ctx.world[customer].get<Talk>();
    if (talk != nullptr && !is_in_earshot(ctx, customer, talk->with))
      commands.append(EndTalk{customer, Parting::walk_away});
  }
  return commands;
}

Commands part_from_all(const View& npc) {
  Commands commands;
  for (const Entity customer : npc.get_or<Customers>().all)
    commands.append(EndTalk{.target = customer, .with = npc});
  return commands;
}

}  // namespace

Result<> ProlongTalk::run(Transaction& transaction) const {
  if (!transaction.world()[target].has<Talk>()) return {};
  const Duration timeout = transaction.context().settings<NpcsSettings>().timeout;
  return transaction.run({Unschedule<FellSilent>{target}, Schedule{target, timeout, FellSilent{target}}});
}

TESSERA_SYSTEM(parting) {
  system.on<FellSilent, Talk>([](const FellSilent& silent, const Context&) {
    return Commands{EndTalk{silent.target, Parting::timeout}};
  });
  system.on<Died, Talk>([](const Died& died, const Context&) { return Commands{EndTalk{died.target}}; });

  system.on<Moved, Talk>([](const Moved& moved, const Context& ctx) {
    return part_if_apart(ctx, {&moved.target, 1});
  });
  system.on<Moved, Customers>([](const Moved&, const Customers& customers, const Context& ctx) {
    return part_if_apart(ctx, customers.all);
  });
  system.on<Destroyed, Customers>([](const Destroyed&, const Customers& customers, const Context& ctx) {
    return part_if_apart(ctx, customers.all);
  });

  system.on<Transformed, Customers>(
      [](const Transformed& change, const Context& ctx) { return part_from_all(ctx.world[change.target]); });
  system.on<Changed<Conversation>>([](const Changed<Conversation>& change, const Context& ctx) {
    return change.after == nullptr ? part_from_all(ctx.world[change.target]) : Commands();
  });

  // The scripts that awaited a line are gone, and the prices that were named may have changed.
  system.on<Reloaded>([](const Reloaded&, const Context& ctx) {
    Commands commands;
    for (const Entity customer : ctx.world.all<Character>()) {
      const auto* talk = ctx.world[customer].get<Talk>();
      if (talk == nullptr) continue;
      ctx.world[talk->with].has<Conversation>()
          ? commands.append(
                Set{customer, Talk{.with = talk->with, .topic = talk->topic, .asked_at = talk->asked_at}})
          : commands.append(EndTalk{customer});
    }
    return commands;
  });
}

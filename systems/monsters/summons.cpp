// A summon takes its master's side, and vanishes with it or far from it. A player has only so many.
#include "systems/monsters/summons.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/things/messages.hpp"

namespace {

struct SummonsSettings {
  Ranged<0, 100> most = 2;  // of a player
  Ranged<1, 1000> leash = 30;
  Ranged<0, 15> leash_floors = 2;
};
TESSERA_SETTINGS(SummonsSettings, most, leash, leash_floors)

void recount(const World& world, Entity minion, Entity master, Commands& commands) {
  if (!world[master]) return;
  auto minions = world[master].get_or<Minions>();
  std::erase(minions.all, minion);
  if (world[minion].get_or<Master>().creature == master) minions.all.push_back(minion);
  minions.all.empty() ? commands.append(Unset<Minions>{master})
                      : commands.append(Set{master, std::move(minions)});
}

bool is_lost(const Context& ctx, const View& minion) {
  const auto& rules = ctx.settings<SummonsSettings>();
  const Place own = minion.place(), masters = ctx.world[minion.get_or<Master>().creature].place();
  return !masters.is_tile() || distance(own.position, masters.position) > rules.leash ||
         std::abs(own.position.z - masters.position.z) > rules.leash_floors;
}

}  // namespace

TESSERA_SYSTEM(summons) {
  system.before<Enlist>([](const Enlist& enlist, const Context& ctx) -> Verdict {
    const View master = ctx.world[enlist.actor], minion = ctx.world[enlist.target];
    if (!master.has<Creature>() || master.has<Master>() || !minion.has<Brain>() || minion.has<Minions>() ||
        enlist.actor == enlist.target)
      return refuse("Sorry, not possible.");
    const bool has_enough =
        is_player(master) && std::ssize(master.get_or<Minions>().all) >= ctx.settings<SummonsSettings>().most;
    return has_enough ? refuse("You cannot control more creatures.") : allow;
  });

  // Monsters wake for a player's summon and go after it as for the player, since it is a Watcher too.
  system.fallback<Enlist>([](const Enlist& enlist, const Context& ctx) -> Commands {
    auto minions = ctx.world[enlist.actor].get_or<Minions>();
    minions.all.push_back(enlist.target);
    Commands commands{Set{enlist.target, Master{enlist.actor}}, Set{enlist.actor, std::move(minions)},
                      Unset<Quarry>{enlist.target}};
    if (is_player(ctx.world[enlist.actor])) commands.append(Set{enlist.target, Watcher{}});
    return commands;
  });

  system.fallback<Summon>([](const Summon& summon, const Context& ctx) -> Commands {
    const Entity minion = ctx.new_entity();
    const Position beside = ctx.world[summon.actor].place().position;
    return {Populate{summon.what, beside, minion}, Request{Enlist{summon.actor, minion}},
            Send{Flash{beside, ctx.settings<EffectsSettings>().teleport}}};
  });

  system.on<Changed<Master>>([](const Changed<Master>& change, const Context& ctx) {
    Commands commands;
    for (const Master* master : {change.before, change.after}) {
      if (master != nullptr) recount(ctx.world, change.target, master->creature, commands);
    }
    if (ctx.world[change.target].has<Brain>() && !is_player(principal_of(ctx.world, change.target)))
      commands.append(Unset<Watcher>{change.target});
    return commands;
  });
  system.on<Destroyed, Master>([](const Destroyed& gone, const Master& master, const Context& ctx) {
    Commands commands;
    recount(ctx.world, gone.target, master.creature, commands);
    return commands;
  });

  const auto keep_up = [](const auto&, const Minions& minions, const Context& ctx) {
    Commands commands;
    for (const Entity minion : minions.all) {
      if (ctx.world[minion])
        is_lost(ctx, ctx.world[minion]) ? commands.append(Emit{Vanish{minion}})
                                        : commands.append(Emit{Prowl{minion}});
    }
    return commands;
  };
  system.on<Moved, Minions>(keep_up);
  system.on<Destroyed, Minions>(keep_up);
  system.on<Moved, Master>([](const Moved& moved, const Context& ctx) -> Commands {
    return is_lost(ctx, ctx.world[moved.target]) ? Commands{Emit{Vanish{moved.target}}} : Commands();
  });

  system.on<Changed<Quarry>, Minions>([](const Changed<Quarry>&, const Minions& minions, const Context&) {
    Commands commands;
    for (const Entity minion : minions.all) commands.append(Emit{ChooseQuarry{minion}});
    return commands;
  });
}

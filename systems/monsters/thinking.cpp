// A monster goes after a player or a player's summon, and a summon after its master's victim.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/monsters/pursuit.hpp"
#include "systems/things/sight_line.hpp"

namespace {

bool can_attack(const Context& ctx, const View& monster, const View& other) {
  return can_pursue(monster, other, ctx.settings<MonstersSettings>()) && ctx.ask(Assault{monster, other});
}

Entity choose(const Context& ctx, const View& monster, const Brain& brain, bool wants_nearest) {
  const Position from = monster.place().position;
  const int sight = ctx.settings<MonstersSettings>().sight;
  const Position reach{sight, sight, 0};
  std::vector<WatcherAt> all = ctx.world.watchers(from - reach, from + reach);
  std::erase_if(all, [&](const WatcherAt& one) { return !can_attack(ctx, monster, ctx.world[one.entity]); });
  if (all.empty()) return {};
  if (wants_nearest) {
    return std::ranges::min(all, {},
                            [&](const WatcherAt& one) {
                              return std::abs(one.position.x - from.x) + std::abs(one.position.y - from.y);
                            })
        .entity;
  }
  std::vector<WatcherAt> at_hand;
  std::ranges::copy_if(all, std::back_inserter(at_hand), [&](const WatcherAt& one) {
    return distance(from, one.position) <= brain.distance && is_line_clear(ctx.world, from, one.position);
  });
  if (at_hand.empty() && all.size() > 1)
    std::erase_if(all, [&](const WatcherAt& one) { return one.entity == monster.get_or<Quarry>().creature; });
  const std::vector<WatcherAt>& among = at_hand.empty() ? all : at_hand;
  return among[ctx.dice.below(among.size())].entity;
}

void turn_on(const View& monster, Entity creature, Commands& commands) {
  if (creature == monster.get_or<Quarry>().creature) return;
  creature ? commands.append(Set{monster, Quarry{creature}}) : commands.append(Unset<Quarry>{monster});
}

}  // namespace

TESSERA_SYSTEM(thinking) {
  system.fallback<Think, Brain>([](const Think& think, const Context&) -> Commands {
    return {Emit{ChooseQuarry{think.actor}}, Emit{UseAbilities{think.actor}}, Emit{Prowl{think.actor}}};
  });

  system.fallback<ChooseQuarry, Brain>(
      [](const ChooseQuarry& choice, const Brain& brain, const Context& ctx) -> Commands {
        const View monster = ctx.world[choice.actor], master = ctx.world[monster.get_or<Master>().creature];
        Commands commands;
        if (master) {
          const View victim = victim_of(ctx.world, master);
          turn_on(monster,
                  victim.handle() != monster.handle() && can_attack(ctx, monster, victim) ? victim.handle()
                                                                                          : Entity(),
                  commands);
          return commands;
        }
        auto pursuit = monster.get_or<Pursuit>();
        if (!brain.is_hostile || !monster.place().is_tile() ||
            (monster.has<Quarry>() && ctx.now < pursuit.challenged_until))
          return commands;
        if (!monster.has<Quarry>() || pursuit.has_no_way) {
          turn_on(monster, choose(ctx, monster, brain, false), commands);
        } else if (brain.retargets_every.value > 0ms && is_due(pursuit.next_retarget, ctx.now)) {
          pursuit.next_retarget = ctx.now + brain.retargets_every.value;
          commands.append(Set{monster, pursuit});
          if (ctx.dice.chance(brain.retarget_chance))
            turn_on(monster, choose(ctx, monster, brain, brain.distance > 1), commands);
        }
        return commands;
      });

  system.fallback<Challenge, Brain>([](const Challenge& challenge, const Context& ctx) -> Commands {
    const View monster = ctx.world[challenge.target];
    if (monster.has<Master>() || !can_attack(ctx, monster, ctx.world[challenge.actor])) return refuse();
    auto pursuit = monster.get_or<Pursuit>();
    pursuit.challenged_until = ctx.now + challenge.lasts;
    return {Set{monster, pursuit}, Set{monster, Quarry{challenge.actor}}};
  });

  system.on<Hurt, Pursuit>([](const Hurt& hurt, Pursuit pursuit, const Context&) -> Commands {
    if (!pursuit.has_no_way || std::exchange(pursuit.is_desperate, true)) return {};
    return {Set{hurt.target, pursuit}};
  });
}

// A creature whose health reaches 0 dies, whatever the cause. A player wakes in its home temple.
#include <map>

#include "server/prelude.hpp"
#include "systems/combat/gear.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/losses.hpp"
#include "systems/death/remains.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/zones.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/leaving.hpp"

namespace {

// From its Die to its Perish.
struct Dying {
  static constexpr Traits traits{.saved = false, .sealed = true};
};
TESSERA_ATTRIBUTE(Dying)

// Between Died and Perish: its killers have been told of their experience, and it is still there.
struct Departing {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Entity actor;
  Entity worst;
  Entity corpse;
};
TESSERA_EVENT(Departing, target, actor, worst, corpse)

// By whose side it came from. Of a player, only what is recent counts.
std::map<Entity, std::int64_t> damage_to(const Context& ctx, const View& victim) {
  std::map<Entity, std::int64_t> damage;
  for (const Wound& wound : victim.get_or<Wounds>().all) {
    if (!is_player(victim) || ctx.now - wound.at <= ctx.settings<DeathSettings>().remembered_for)
      damage[wound.side] += std::clamp<std::int64_t>(wound.amount, 0, std::int64_t{1} << 40);
  }
  return damage;
}

DeathPenalty penalty_for(const Context& ctx, const View& victim, Entity killer) {
  const auto& rules = ctx.settings<DeathSettings>();
  std::int64_t all = 0, by_players = 0, levels = 0;
  for (const auto& [side, amount] : damage_to(ctx, victim)) {
    all += amount;
    if (!is_player(ctx.world[side]) || side == victim.handle()) continue;
    by_players += amount;
    levels += ctx.world[side].get_or<Level>().number;
  }
  const View last = principal_of(ctx.world, killer);
  const bool is_pvp = (is_player(last) && last.handle() != victim.handle()) ||
                      (by_players > 0 && by_players * 100 >= all * rules.pvp_percent);
  return {.target = victim,
          .is_pvp = is_pvp,
          .fairness = is_pvp ? fairness_of(victim.get_or<Level>().number, levels, rules) : 100};
}

// No part that is refused keeps the creature alive.
struct PassAway {
  static constexpr Traits traits{.sealed = true};
  Die death;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const Entity victim = death.target;
    Died died{.target = victim,
              .actor = death.actor,
              .worst = death.worst,
              .level = ctx.world[victim].get_or<Level>().number};
    if (!is_player(ctx.world[victim])) {
      died.corpse = leave_corpse(transaction, death);
      if (died.corpse) std::ignore = transaction.request(DropLoot{death.worst, victim, died.corpse});
    } else if (!ctx.world.at(ctx.world[victim].place().position).has<PvpZone>()) {
      DeathPenalty penalty = penalty_for(ctx, ctx.world[victim], death.actor);
      died.corpse = penalty.corpse = leave_corpse(transaction, death);
      died.fairness = penalty.fairness;
      std::ignore = transaction.request(penalty);
    }
    return transaction.run(Emit{died});
  }
};
TESSERA_COMMAND(PassAway, death)

std::optional<Position> home_temple(const World& world, const View& character) {
  const auto* home = character.get<HomeTown>();
  for (const Town& town : world.root().get_or<Towns>().all) {
    if (home != nullptr && town.id == home->id) return town.temple;
  }
  return std::nullopt;
}

// A script may keep a player from logging out, but not from this.
struct GoHome {
  static constexpr Traits traits{.sealed = true};
  Entity character;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    std::ignore = transaction.run(Unset<InFight>{character}).and_then([&] {
      return transaction.run(Request{LogOut{character, true}});
    });
    const View dead = ctx.world[character];
    const auto temple = home_temple(ctx.world, dead);
    Commands commands =
        dead.place().is_tile() ? leave_world(dead, temple) : Commands{Set{dead, Offline{temple}}};
    const auto health = dead.get_or<Health>();
    const auto mana = dead.get_or<Mana>();
    const bool is_black = dead.get_or<Skull>().colour == SkullColour::black;
    const int black_health = std::min<int>(ctx.settings<DeathSettings>().black_skull_health, health.max);
    commands.append(Unset<Wounds>{dead});
    commands.append(Set{dead, Health{std::max(is_black ? black_health : health.max, 1), health.max}});
    commands.append(Set{dead, Mana{is_black ? 0 : mana.max, mana.max}});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(GoHome, character)

// Whatever a script has made of a death, nothing stays at 0 health.
Commands revive(const View& creature) {
  if (!creature) return {};
  Commands commands{Unset<Dying>{creature}};
  if (const auto health = creature.get_or<Health>(); health.now <= 0)
    commands.append(Set{creature, Health{1, health.max}});
  return commands;
}

}  // namespace

TESSERA_SYSTEM(dying) {
  system.on<Changed<Health>, Creature>([](const Changed<Health>& change, const Context& ctx) -> Commands {
    if (change.after == nullptr || change.after->now > 0) return {};
    const View victim = ctx.world[change.target];
    if (victim.get_or<Health>().now > 0 || victim.has<Dying>()) return {};
    if (!victim.place().is_tile()) return revive(victim);
    const std::vector<Wound> wounds = victim.get_or<Wounds>().all;
    Die death{victim};
    if (!wounds.empty() && wounds.back().at == ctx.now)
      death.actor = ctx.world[wounds.back().by] ? wounds.back().by : wounds.back().side;
    std::int64_t most = 0;
    for (const auto& [side, amount] : damage_to(ctx, victim)) {
      if (side && amount > most) std::tie(death.worst, most) = std::pair(side, amount);
    }
    return {Emit{death}};
  });

  system.fallback<Die, Creature>([](const Die& death, const Context& ctx) -> Commands {
    const View victim = ctx.world[death.target];
    if (victim.has<Dying>() || !victim.place().is_tile()) return {};
    return {Set{victim, Dying{}}, Set{victim, Health{0, victim.get_or<Health>().max}},
            Unset<Conditions>{victim}, Reckon{victim}, PassAway{death}};
  });

  system.runs_after("bounties");
  system.on<Died, Dying>([](const Died& died, const Context&) -> Commands {
    return {Emit{Departing{died.target, died.actor, died.worst, died.corpse}}, Emit{Perish{died.target}}};
  });

  system.fallback<Perish, Dying>([](const Perish& end, const Context& ctx) -> Commands {
    return ctx.world[end.target].has<Character>() ? Commands{GoHome{end.target}}
                                                  : Commands{Destroy{end.target}};
  });

  system.after<Die>([](const Die& death, const Outcome&, const Context& ctx) {
    return ctx.world[death.target].has<Dying>() ? Commands() : revive(ctx.world[death.target]);
  });
  system.after<Perish>(
      [](const Perish& end, const Outcome&, const Context& ctx) { return revive(ctx.world[end.target]); });
}

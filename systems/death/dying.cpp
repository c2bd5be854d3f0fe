// A creature whose health reaches 0 dies, whatever the cause. A player wakes in its home temple.
#include <map>

#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/losses.hpp"
#include "systems/death/remains.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/zones.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"

namespace {

// From its Die to its Perish.
struct Dying {
  static constexpr Traits traits{.saved = false, .sealed = true};
};
TESSERA_ATTRIBUTE(Dying)

// By whose side it came from. Of a player, only what is recent counts.
std::map<Entity, std::int64_t> damage_to(const Context& ctx, const View& victim) {
  std::map<Entity, std::int64_t> damage;
  for (const Wound& wound : victim.get_or<Wounds>().all) {
    if (!is_player(victim) || ctx.now - wound.at <= ctx.settings<DeathSettings>().remembered_for)
      damage[principal_of(ctx.world, wound.by)] +=
          std::clamp<std::int64_t>(wound.amount, 0, std::int64_t{1} << 40);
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
          .fairness = fairness_of(victim.get_or<Level>().number, levels, rules)};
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
      if (died.corpse) drop_loot(transaction, {death.worst, victim, died.corpse});
    } else if (!ctx.world.at(ctx.world[victim].place().position).has<PvpZone>()) {
      DeathPenalty penalty = penalty_for(ctx, ctx.world[victim], death.actor);
      died.corpse = penalty.corpse = leave_corpse(transaction, death);
      died.fairness = penalty.fairness;
      std::ignore = transaction.request(penalty);
    }
    return transaction.run({Emit{died}, Emit{Perish{victim}}});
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

Commands revive(const View& creature) {
  const auto health = creature.get_or<Health>();
  return health.now > 0 ? Commands() : Commands{Unset<Dying>{creature}, Set{creature, Health{1, health.max}}};
}

}  // namespace

TESSERA_SYSTEM(dying) {
  system.on<Changed<Health>, Creature>([](const Changed<Health>& change, const Context& ctx) -> Commands {
    if (change.after == nullptr || change.after->now > 0) return {};
    const View victim = ctx.world[change.target];
    if (victim.get_or<Health>().now > 0 || victim.has<Dying>()) return {};
    if (!victim.place().is_tile()) return revive(victim);
    const std::vector<Wound> wounds = victim.get_or<Wounds>().all;
    Die death{victim, !wounds.empty() && wounds.back().at == ctx.now ? wounds.back().by : Entity()};
    std::int64_t most = 0;
    for (const auto& [side, amount] : damage_to(ctx, victim)) {
      if (side && amount > most) std::tie(death.worst, most) = std::pair(side, amount);
    }
    return {Emit{death}};
  });

  system.fallback<Die, Creature>([](const Die& death, const Context& ctx) -> Commands {
    const View victim = ctx.world[death.target];
    if (victim.has<Dying>() || !victim.place().is_tile()) return {};
    return {Set{victim, Dying{}}, Set{victim, Health{0, victim.get_or<Health>().max}}, PassAway{death}};
  });

  system.fallback<Perish, Dying>([](const Perish& end, const Context& ctx) -> Commands {
    const View dead = ctx.world[end.target];
    if (!dead.has<Character>()) return {Destroy{dead}};
    const auto health = dead.get_or<Health>();
    const auto mana = dead.get_or<Mana>();
    const bool is_black = dead.get_or<Skull>().colour == SkullColour::black;
    const int black_health = std::min<int>(ctx.settings<DeathSettings>().black_skull_health, health.max);
    return {Request{Cure{dead}},
            Unset<InFight>{dead},
            Unset<Wounds>{dead},
            Unset<Dying>{dead},
            Request{LogOut{dead, true}},
            Set{dead, Offline{home_temple(ctx.world, dead)}},
            Set{dead, Health{std::max(is_black ? black_health : health.max, 1), health.max}},
            Set{dead, Mana{is_black ? 0 : mana.max, mana.max}}};
  });

  const auto survive = [](const auto& request, const Outcome& outcome, const Context& ctx) {
    return outcome ? Commands() : revive(ctx.world[request.target]);
  };
  system.after<Die>(survive);
  system.after<Perish>(survive);
}

// A creature's boosts, speed and guises are derived afresh whenever its gear or its conditions change.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/gear.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/conditions/guises.hpp"
#include "systems/creatures/player.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/speed.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct Recover {
  Entity target;
};
TESSERA_EVENT(Recover, target)

constexpr Duration recovery_beat = 1s;

std::vector<const Bonus*> bonuses_of(const World& world, const View& creature) {
  std::vector<const Bonus*> bonuses;
  for (const View& item : gear_of(world, creature)) {
    if (item.has<Bonus>()) bonuses.push_back(item.get<Bonus>());
  }
  if (const auto* conditions = creature.get<Conditions>()) {
    for (const Affliction& one : conditions->all) {
      if (one.what.kind == ConditionKind::boost) bonuses.push_back(&one.what.bonus);
    }
  }
  return bonuses;
}

template <int least, int most>
void add(Ranged<least, most>& sum, int more) {
  sum = std::clamp(sum + more, least, most);
}

Bonus sum_of(std::span<const Bonus* const> bonuses) {
  Bonus sum;
  for (const Bonus* bonus : bonuses) {
    add(sum.speed, bonus->speed);
    add(sum.health_max, bonus->health_max);
    add(sum.mana_max, bonus->mana_max);
    sum.skills.insert(sum.skills.end(), bonus->skills.begin(), bonus->skills.end());
    for (const auto odds : {&Bonus::critical, &Bonus::life_leech, &Bonus::mana_leech}) {
      add((sum.*odds).chance, (bonus->*odds).chance);
      add((sum.*odds).percent, (bonus->*odds).percent);
    }
    for (const auto recovery : {&Bonus::health, &Bonus::mana}) {
      if ((sum.*recovery).amount == 0) sum.*recovery = bonus->*recovery;
    }
    sum.is_invisible |= bonus->is_invisible;
    sum.has_magic_shield |= bonus->has_magic_shield;
  }
  return sum;
}

// The default value stands for none.
template <class A>
void keep(const View& creature, const A& value, Commands& commands) {
  if (codec::is_same(creature.get_or<A>(), value)) return;
  codec::is_same(value, A{}) ? commands.append(Unset<A>{creature}) : commands.append(Set{creature, value});
}

template <class Pool>
void shift_most(const View& creature, int by, int least, Commands& commands) {
  auto pool = creature.get_or<Pool>();
  pool.max = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{pool.max} + by, least, INT32_MAX));
  pool.now = std::min(pool.now, pool.max);
  if (by != 0) commands.append(Set{creature, pool});
}

// A creature that has the flag by its prefab keeps it.
template <class Flag>
void switch_flag(const View& creature, bool was_on, bool is_on, Commands& commands) {
  if (is_on && !was_on) commands.append(Set{creature, Flag{}});
  if (was_on && !is_on) commands.append(Revert{creature, &type_of<Flag>()});
}

Commands reckon(const Context& ctx, Entity handle) {
  const View creature = ctx.world[handle];
  if (!creature.has<Creature>()) return {};
  Bonus sum = sum_of(bonuses_of(ctx.world, creature));
  SpeedChange speed{.plus = sum.speed + creature.get_or<Mounted>().speed};
  Disguise disguise;
  Glow glow;
  for (const Affliction& one : creature.get_or<Conditions>().all) {
    const Condition& what = one.what;
    if (what.speed)
      speed = {speed.thousandths + what.speed->thousandths, speed.plus + what.speed->plus,
               what.speed->to ? std::optional<int>(*what.speed->to) : speed.to};
    sum.is_invisible |= what.kind == ConditionKind::invisible;
    sum.has_magic_shield |= what.kind == ConditionKind::magic_shield;
    if (what.kind == ConditionKind::outfit)
      disguise.outfit = what.like ? ctx.world.view(what.like).get_or(Outfit{.item = what.like}) : what.outfit;
    if (what.kind == ConditionKind::light && what.light.level > glow.light.level) glow.light = what.light;
  }

  const Bonus old = creature.get_or<Boosts>().sum;
  // What is taken now is given back later, so it must not take more than there is.
  sum.health_max = std::max<int>(
      sum.health_max, old.health_max + 1 - std::clamp(creature.get_or<Health>().max, 1, damage_max));
  sum.mana_max =
      std::max<int>(sum.mana_max, old.mana_max - std::clamp(creature.get_or<Mana>().max, 0, damage_max));
  Commands commands;
  keep(creature, Boosts{sum}, commands);
  keep(creature, speed, commands);
  keep(creature, disguise, commands);
  keep(creature, glow, commands);
  shift_most<Health>(creature, sum.health_max - old.health_max, 1, commands);
  shift_most<Mana>(creature, sum.mana_max - old.mana_max, 0, commands);
  switch_flag<Invisible>(creature, old.is_invisible, sum.is_invisible, commands);
  switch_flag<MagicShield>(creature, old.has_magic_shield, sum.has_magic_shield, commands);
  if (sum.health.amount + sum.mana.amount > 0 && !ctx.time_left<Recover>(creature))
    commands.append(Schedule{creature, recovery_beat, Recover{creature}});
  return commands;
}

}  // namespace

Result<> Reckon::run(Transaction& transaction) const {
  return transaction.run(reckon(transaction.context(), target));
}

int tessera::skill_of(const View& creature, Skill skill) {
  const auto* skills = creature.get<Skills>();
  const std::int64_t own = skills != nullptr ? (*skills)[skill].level.value : first_level_of(skill);
  std::int64_t boosted = own;
  if (const auto* boosts = creature.get<Boosts>()) {
    for (const SkillBonus& bonus : boosts->sum.skills) {
      if (bonus.skill == skill) boosted += bonus.plus + own * (bonus.percent - 100) / 100;
    }
  }
  return static_cast<int>(std::clamp<std::int64_t>(boosted, 0, 65535));
}

TESSERA_SYSTEM(bonuses) {
  const auto its_wearer = [](const auto& change, const Context& ctx) {
    return reckon(ctx, ctx.world[change.target].place().parent);
  };
  const auto itself = [](const auto& change, const Context& ctx) { return reckon(ctx, change.target); };
  const auto who_had_it = [](const auto& change, const Context& ctx) {
    return reckon(ctx, change.from.parent);
  };
  system.on<Spawned, Bonus>(its_wearer);
  system.on<Moved, Bonus>(its_wearer);
  system.on<Moved, Bonus>(who_had_it);
  system.on<Destroyed, Bonus>(who_had_it);
  system.on<Transformed>(its_wearer);
  system.on<Changed<Bonus>>(its_wearer);
  system.on<Changed<Conditions>>(itself);
  system.on<Changed<Vocation>>(itself);
  system.on<Changed<Mounted>>(itself);
  system.on<LevelChanged>(itself);
  // After each login and reload, since the prefabs may have changed.
  system.on<Start, Character>(itself);

  system.on<Recover>([](const Recover& due, const Context& ctx) -> Commands {
    const View creature = ctx.world[due.target];
    const Duration now = own_time(creature, ctx.now);
    const auto gained = [&](const Recovery& rate) {
      return rate.amount * (now / rate.every.value - (now - recovery_beat) / rate.every.value);
    };
    Heal heal{.target = creature, .is_quiet = true};
    bool goes_on = false;
    for (const Bonus* bonus : bonuses_of(ctx.world, creature)) {
      add(heal.health, static_cast<int>(gained(bonus->health)));
      add(heal.mana, static_cast<int>(gained(bonus->mana)));
      goes_on |= bonus->health.amount + bonus->mana.amount > 0;
    }
    if (!goes_on) return {};
    Commands commands{Schedule{creature, recovery_beat, due}};
    if (!ctx.world.at(creature.place().position).has<ProtectionZone>()) commands.append(Emit{heal});
    return commands;
  });
}

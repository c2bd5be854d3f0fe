// Conditions begin, replace one another, deal their hits and end. One timer serves all of a creature's.
#include "systems/conditions/conditions.hpp"

#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/gear.hpp"
#include "systems/maps/zones.hpp"
#include "systems/time/own_time.hpp"

namespace {

using Kind = ConditionKind;

struct HitIntervals {
  using Every = RangedDuration<1, 86'400'000>;
  Every poison = 4s;
  Every burning = 9s;
  Every electrified = 10s;
  Every bleeding = 4s;
  Every drowning = 5s;
  Every freezing = 8s;
  Every dazzled = 10s;
  Every cursed = 4s;
};
TESSERA_STRUCT(HitIntervals, poison, burning, electrified, bleeding, drowning, freezing, dazzled, cursed)

struct UsualLengths {
  Duration haste = 33s;
  Duration paralysis = 20s;
  Duration invisible = 200s;
  Duration magic_shield = 200s;
  Duration others = 60s;
};
TESSERA_STRUCT(UsualLengths, haste, paralysis, invisible, magic_shield, others)

struct ConditionsSettings {
  HitIntervals every;
  UsualLengths lasts;
  SpeedShift haste{300, -24};
  SpeedShift paralysis{.to = 80};
  Ranged<1, 1000> most = 32;  // on one creature
};
TESSERA_SETTINGS(ConditionsSettings, every, lasts, haste, paralysis, most)

struct ConditionsDue {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(ConditionsDue, target)

// Ends just the condition of that kind and source.
struct Relieve {
  Entity target;
  Kind kind = Kind::poison;
  std::string source;
};
TESSERA_REQUEST(Relieve, target, kind, source)

Element element_of(Kind kind) {
  using enum Element;
  return std::array{earth, fire, energy, physical, drowning, ice, holy, death}.at(
      static_cast<std::size_t>(kind));
}

Duration usual_interval(Kind kind, const HitIntervals& every) {
  return std::array{every.poison,   every.burning,  every.electrified, every.bleeding,
                    every.drowning, every.freezing, every.dazzled,     every.cursed}
      .at(static_cast<std::size_t>(kind));
}

Duration usual_length(Kind kind, const UsualLengths& lasts) {
  switch (kind) {
    case Kind::haste: return lasts.haste;
    case Kind::paralysis: return lasts.paralysis;
    case Kind::invisible: return lasts.invisible;
    case Kind::magic_shield: return lasts.magic_shield;
    default: return lasts.others;
  }
}

Affliction begin(const Afflict& afflict, const Context& ctx) {
  const auto& rules = ctx.settings<ConditionsSettings>();
  Affliction one{afflict.condition, principal_of(ctx.world, afflict.actor),
                 own_time(ctx.world[afflict.target], ctx.now)};
  Condition& what = one.what;
  if (what.kind == Kind::haste && !what.speed) what.speed = rules.haste;
  if (what.kind == Kind::paralysis && !what.speed) what.speed = rules.paralysis;
  if (!does_damage(what.kind)) {
    one.due += what.lasts.value > 0ms ? what.lasts.value : usual_length(what.kind, rules.lasts);
    return one;
  }
  if (what.hits.empty()) {
    const int total = ctx.dice.between(what.total, what.total_most);
    what.hits = falling_hits(total, what.start > 0 ? what.start.value : (total + 19) / 20);
    if (what.kind == Kind::cursed) std::ranges::reverse(what.hits);
  }
  if (what.every.value == 0ms) what.every = usual_interval(what.kind, rules.every);
  one.due += what.every.value;
  return one;
}

// Of two of a kind, the greater stays.
std::int64_t strength_of(const Affliction& one) {
  if (!does_damage(one.what.kind)) return one.due.count();
  std::int64_t left = 0;
  for (const Hits& hits : one.what.hits)
    left += std::min(std::int64_t{hits.damage} * hits.times, std::int64_t{damage_max});
  return left;
}

Commands with_timer(const View& creature, Conditions conditions, Time now, Commands commands = {}) {
  commands.append(Unschedule<ConditionsDue>{creature});
  if (conditions.all.empty()) {
    commands.append(Unset<Conditions>{creature});
    return commands;
  }
  const Duration next = std::ranges::min_element(conditions.all, {}, &Affliction::due)->due;
  commands.append(Schedule{creature, next - own_time(creature, now), ConditionsDue{creature}});
  commands.append(Set{creature, std::move(conditions)});
  return commands;
}

bool wards_off(const View& thing, Kind kind) {
  return std::ranges::count(thing.get_or<Immunities>().kinds, kind) > 0;
}

}  // namespace

std::vector<Hits> tessera::falling_hits(int total, int start) {
  constexpr int start_max = 10'000;
  start = std::min(start, start_max);
  std::vector<Hits> hits;
  std::int64_t sum = 0;
  for (int damage = total > 0 ? start : 0; damage >= 1; --damage) {
    const std::int64_t goal = std::int64_t{total} * (start + 1 - damage) / start;
    const auto times = static_cast<int>(std::max<std::int64_t>((2 * (goal - sum) + damage) / damage / 2, 1));
    hits.push_back({damage, times});
    sum += std::int64_t{damage} * times;
  }
  return hits;
}

TESSERA_SYSTEM(condition_immunity) {
  system.before<Afflict>([](const Afflict& afflict, const Context& ctx) -> Verdict {
    const View creature = ctx.world[afflict.target];
    const Kind kind = afflict.condition.kind;
    const bool is_spared = wards_off(creature, kind) ||
                           (does_damage(kind) && is_immune(creature, element_of(kind))) ||
                           std::ranges::any_of(gear_of(ctx.world, creature),
                                               [&](const View& item) { return wards_off(item, kind); });
    return is_spared ? refuse() : allow;
  });
}

TESSERA_SYSTEM(conditions) {
  system.fallback<Afflict>([](const Afflict& afflict, const Context& ctx) -> Commands {
    const View creature = ctx.world[afflict.target];
    if (!creature.has<Creature>() || !creature.place().is_tile() || creature.get_or<Health>().now <= 0)
      return refuse();
    Affliction fresh = begin(afflict, ctx);
    const Kind kind = fresh.what.kind;
    if (does_damage(kind) && fresh.what.hits.empty()) return {};
    auto conditions = creature.get_or<Conditions>();
    const auto is_twin = [&](const Affliction& one) {
      return one.what.kind == kind && one.what.source == fresh.what.source;
    };
    if (const auto twin = std::ranges::find_if(conditions.all, is_twin); twin != conditions.all.end()) {
      if (strength_of(*twin) >= strength_of(fresh)) return {};
      // Or being poisoned again and again would put off each hit.
      if (does_damage(kind)) fresh.due = std::min(fresh.due, twin->due);
    }
    std::erase_if(conditions.all, [&](const Affliction& one) {
      return is_twin(one) || (kind == Kind::haste && one.what.kind == Kind::paralysis) ||
             (kind == Kind::paralysis && one.what.kind == Kind::haste);
    });
    const int most = ctx.settings<ConditionsSettings>().most;
    if (std::ssize(conditions.all) >= most)
      return fail("A creature can be under at most {} conditions.", most);
    conditions.all.push_back(std::move(fresh));
    return with_timer(creature, std::move(conditions), ctx.now);
  });

  system.fallback<Cure>([](const Cure& cure, const Context& ctx) -> Commands {
    const View creature = ctx.world[cure.target];
    auto conditions = creature.get_or<Conditions>();
    const auto is_cured = [&](const Affliction& one) {
      return cure.kinds.empty() || std::ranges::count(cure.kinds, one.what.kind) > 0;
    };
    if (std::erase_if(conditions.all, is_cured) == 0) return {};
    return with_timer(creature, std::move(conditions), ctx.now);
  });

  system.fallback<Relieve>([](const Relieve& relief, const Context& ctx) -> Commands {
    const View creature = ctx.world[relief.target];
    auto conditions = creature.get_or<Conditions>();
    const auto is_it = [&](const Affliction& one) {
      return one.what.kind == relief.kind && one.what.source == relief.source;
    };
    if (std::erase_if(conditions.all, is_it) == 0) return {};
    return with_timer(creature, std::move(conditions), ctx.now);
  });

  system.on<ConditionsDue, Conditions>([](const ConditionsDue& due, const Context& ctx) -> Commands {
    const View creature = ctx.world[due.target];
    const Duration now = own_time(creature, ctx.now);
    auto conditions = creature.get_or<Conditions>();
    Commands commands;
    for (Affliction& one : conditions.all) {
      std::vector<Hits>& hits = one.what.hits;
      if (one.due > now || !does_damage(one.what.kind) || hits.empty()) continue;
      commands.append(Emit{
          Damage{creature, hits.front().damage.value, element_of(one.what.kind), one.by, Blow::lingering}});
      if (--hits.front().times.value == 0) hits.erase(hits.begin());
      if (!hits.empty()) one.due = std::max(one.due + one.what.every.value, now + 1ms);
    }
    std::erase_if(conditions.all, [&](const Affliction& one) { return one.due <= now; });
    return with_timer(creature, std::move(conditions), ctx.now, std::move(commands));
  });

  // What was done in an arena stays there.
  system.on<Moved, Conditions>([](const Moved& moved, const Context& ctx) -> Commands {
    if (!ctx.world.at(moved.from.position).has<PvpZone>() || !moved.to.is_tile() ||
        ctx.world.at(moved.to.position).has<PvpZone>())
      return {};
    const View creature = ctx.world[moved.target];
    auto conditions = creature.get_or<Conditions>();
    std::erase_if(conditions.all, [](const Affliction& one) { return does_damage(one.what.kind); });
    return with_timer(creature, std::move(conditions), ctx.now);
  });

  system.on<Hurt, Invisible>([](const Hurt& hurt, const Context& ctx) -> Commands {
    return is_player(ctx.world[hurt.target]) ? Commands()
                                             : Commands{Request{Cure{hurt.target, {Kind::invisible}}}};
  });
}

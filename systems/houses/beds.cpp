// Using a free bed in a house logs a premium character out, and shows it asleep there. Sleep gives soul, and
// health and mana while food lasts. It ends at the next login, or when somebody of no lower rank uses the
// bed.
#include "systems/houses/beds.hpp"

#include <set>

#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/houses/rights.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/remarks.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct BedsSettings {
  using Pace = RangedDuration<1, 86'400'000>;
  bool needs_premium = true;
  Pace regain_every = 30s;  // a point of health and one of mana
  Pace soul_every = 15min;
};
TESSERA_SETTINGS(BedsSettings, needs_premium, regain_every, soul_every)

// Beside a Sleeper.
struct Bedding {
  static constexpr Traits traits{.sealed = true};
  std::string sleeper;
  PrefabId free;  // what it was
};
TESSERA_ATTRIBUTE(Bedding, sleeper, free)

// On the character, so that it loses nothing if the map loses the bed.
struct Slumber {
  static constexpr Traits traits{.sealed = true};
  Time since;
  std::optional<Time> woken;
};
TESSERA_ATTRIBUTE(Slumber, since, woken)

// The sleeper is in memory, and may have lost the right to that house.
struct CheckSleeper {
  std::int64_t character = 0;
};
TESSERA_EVENT(CheckSleeper, character)

struct EndSleep {
  std::int64_t character = 0;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    while (const View half = world.find(Sleeper{character})) {
      const Entity bed = half;
      const PrefabId free = half.get_or<Bedding>().free;
      // The pack may have lost that prefab.
      if (free != half.prefab()) std::ignore = transaction.run(Transform{bed, free});
      if (auto made = transaction.run({Unset<Sleeper>{bed}, Unset<Bedding>{bed}}); !made) return made;
    }
    const View sleeper = world.find(Character{character});
    const auto* slumber = sleeper.get<Slumber>();
    if (slumber == nullptr || slumber->woken) return {};
    return transaction.run(Set{sleeper, Slumber{slumber->since, transaction.context().now}});
  }
};
TESSERA_COMMAND(EndSleep, character)

std::vector<View> halves_of(const World& world, const View& bed) {
  std::vector<View> halves{bed};
  if (const auto side = bed.get_or<Bed>().other_half) {
    const Position at = bed.place().position + offset(*side);
    const View other = world.at(at).find<Bed>();
    if (other && house_at(world, at) == house_at(world, bed.place())) halves.push_back(other);
  }
  return halves;
}

View sleeper_in(const World& world, const View& bed) {
  const auto* sleeper = bed.get<Sleeper>();
  return sleeper != nullptr ? world.find(Character{sleeper->character}) : View();
}

Verdict check_at_bed(const Context& ctx, Entity actor, Entity bed) {
  if (auto near = check_reach(ctx.world, actor, bed); !near) return near;
  return check_invited(ctx, actor, house_holding(ctx.world, bed));
}

int points_in(Duration length, Duration pace, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(length / pace, 0, most));
}

}  // namespace

TESSERA_SYSTEM(beds) {
  const auto& rules = system.settings<BedsSettings>();

  const auto use_bed = [](const Use& use, const Context& ctx) -> Commands {
    const View bed = ctx.world[use.target];
    for (const View& half : halves_of(ctx.world, bed)) {
      if (const auto* sleeper = half.get<Sleeper>())
        return {Emit{Fetch{character_shelf(sleeper->character).key, WakeSleeper{use.actor, half}}}};
    }
    return {Request{GoToBed{use.actor, bed}}};
  };
  system.on<Use, Sleeper>(use_bed);
  system.on<Use, Bed>(use_bed);

  system.before<GoToBed>([&rules](const GoToBed& go, const Context& ctx) -> Verdict {
    const View bed = ctx.world[go.target], actor = ctx.world[go.actor];
    if (!bed.has<Bed>() || !actor.has<Character>()) return refuse("Sorry, not possible.");
    if (!house_at(ctx.world, bed.place())) return refuse("You can sleep only in a house.");
    if (auto near = check_at_bed(ctx, actor, bed); !near) return near;
    for (const View& half : halves_of(ctx.world, bed)) {
      if (half.has<Sleeper>()) return refuse("Somebody is sleeping there.");
    }
    return rules.needs_premium && !actor.has<Premium>() ? refuse("You need a premium account.") : allow;
  });
  system.fallback<GoToBed>([](const GoToBed& go, const Context& ctx) {
    const View actor = ctx.world[go.actor];
    const bool is_female = actor.get_or<Sex>().kind == SexKind::female;
    Commands commands{Set{actor, Slumber{ctx.now}}};
    for (const View& half : halves_of(ctx.world, ctx.world[go.target])) {
      const Bed bed = half.get_or<Bed>();
      const PrefabId look = is_female && bed.occupied_female ? bed.occupied_female : bed.occupied;
      commands.append(Set{half, Sleeper{actor.get_or<Character>().id}});
      commands.append(Set{half, Bedding{actor.get_or<Name>().text, half.prefab()}});
      if (look) commands.append(Transform{half, look});
    }
    commands.append(Request{LogOut{actor}});
    return commands;
  });

  system.before<WakeSleeper>([](const WakeSleeper& wake, const Context& ctx) -> Verdict {
    const View bed = ctx.world[wake.target];
    if (!bed.has<Sleeper>()) return refuse("Nobody is sleeping there.");
    if (auto near = check_at_bed(ctx, wake.actor, bed); !near) return near;
    const auto house = house_holding(ctx.world, bed);
    if (!house || rank_in(ctx, *house, wake.actor) >= rank_in(ctx, *house, sleeper_in(ctx.world, bed)))
      return allow;
    return fail("You may not wake {}.", bed.get_or<Bedding>().sleeper);
  });
  system.fallback<WakeSleeper, Sleeper>(
      [](const WakeSleeper& wake, const Sleeper& sleeper, const Context& ctx) {
        const std::string text =
            fmt::format("You have woken {}.", ctx.world[wake.target].get_or<Bedding>().sleeper);
        return Commands{EndSleep{sleeper.character}, Send{Notice{wake.actor, text, NoticeKind::event}}};
      });

  system.on<HouseRightsChanged>([](const HouseRightsChanged& change, const Context& ctx) {
    Commands commands;
    const HousePlan* plan = plan_of(ctx.world, change.house);
    if (plan == nullptr) return commands;
    std::set<std::int64_t> sleepers;
    for (const Position at : plan->beds) {
      if (const auto* sleeper = ctx.world.at(at).get<Sleeper>()) sleepers.insert(sleeper->character);
    }
    for (const std::int64_t id : sleepers)
      commands.append(Emit{Fetch{character_shelf(id).key, CheckSleeper{id}}});
    return commands;
  });
  system.on<CheckSleeper>([](const CheckSleeper& check, const Context& ctx) {
    const View bed = ctx.world.find(Sleeper{check.character});
    const bool may_stay =
        check_invited(ctx, sleeper_in(ctx.world, bed), house_holding(ctx.world, bed)).has_value();
    return may_stay ? Commands() : Commands{EndSleep{check.character}};
  });

  system.on<Returned, Slumber>([](const Returned& back, const Slumber& slumber, const Context& ctx) {
    const Duration slept = std::max(slumber.woken.value_or(ctx.now) - slumber.since, 0ms);
    return Commands{EndSleep{ctx.world[back.target].get_or<Character>().id}, Unset<Slumber>{back.target},
                    Emit{FeelRested{back.target, slept}}};
  });
  system.fallback<FeelRested>([&rules](const FeelRested& rest, const Context& ctx) {
    const View sleeper = ctx.world[rest.actor];
    Commands commands;
    const int soul = sleeper.get_or<Soul>().points, soul_max = aptitudes_of(ctx.world, sleeper).soul_max;
    if (const int gain = points_in(rest.slept, rules.soul_every, std::max(soul_max - soul, 0)); gain > 0)
      commands.append(Set{sleeper, Soul{soul + gain}});
    const Duration fed_until = sleeper.get_or<Fed>().until;
    const Duration fed = std::min(rest.slept, fed_until - own_time(sleeper, ctx.now));
    if (const int gain = points_in(fed, rules.regain_every, damage_max); gain > 0) {
      commands.append(Set{sleeper, Fed{fed_until - rules.regain_every.value * gain}});
      commands.append(Emit{Heal{.target = sleeper, .health = gain, .mana = gain, .is_quiet = true}});
    }
    return commands;
  });

  system.before<Remark, Bedding>([](Remark& remark, const Bedding& bedding, const Context&) -> Verdict {
    remark.text += fmt::format("\n{} is sleeping there.", bedding.sleeper);
    return allow;
  });
}

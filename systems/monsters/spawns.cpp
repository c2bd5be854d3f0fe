// A spawner is filled at its start. Its interval after the death it refills, unless a player is near.
#include "systems/monsters/spawns.hpp"

#include <map>

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/combat/quarry.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/movement/placing.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

namespace {

// Within the lifecycle's fuse, and short enough not to hold up a player.
constexpr std::size_t points_at_a_time = 500;
constexpr int warnings = 3;
constexpr Duration between_warnings = 1400ms;

struct SpawnsSettings {
  bool from_last_spawn = false;  // the interval counts from then, and not from the death
};
TESSERA_SETTINGS(SpawnsSettings, from_last_spawn)

struct PlaceSpawners {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::size_t from = 0;
};
TESSERA_EVENT(PlaceSpawners, from)

// On the spawner of one of the world's SpawnPoints, and on the world once they all have one.
struct OfSpawnPoints {
  static constexpr Traits traits{.saved = false, .sealed = true};
};
TESSERA_ATTRIBUTE(OfSpawnPoints)

// On a spawner that has been filled once, whatever has become of the creature.
struct Spawnling {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity creature;
  Time since;
};
TESSERA_ATTRIBUTE(Spawnling, creature, since)

struct SpawnedBy {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity spawner;
};
TESSERA_ATTRIBUTE(SpawnedBy, spawner)

struct Refill {
  static constexpr Traits traits{.saved = false};
  Entity target;
  PrefabId what;  // without one, it is yet to be drawn
  int warnings_given = 0;
};
TESSERA_REQUEST(Refill, target, what, warnings_given)

// Puts a spawner's new creature, which has no place yet, on the map. To keep it away, claim this and destroy
// it.
struct Emerge {
  Entity target;
  Position position;
  bool is_first = false;  // of that spawner, since the boot
};
TESSERA_REQUEST(Emerge, target, position, is_first)

Spawner spawner_for(const SpawnPoint& point) {
  using Interval = decltype(Spawner::interval);
  return {point.choices, std::clamp(point.interval, Interval::shortest, Interval::longest), point.position};
}

Spawn spawn_of(const Spawner& spawner) { return {entity(spawner, Transient{}, OfSpawnPoints{}), parked}; }

// The spawners of the points that stay keep their creatures.
Commands follow_points(const World& world) {
  const auto in_words = [&](const Spawner& spawner) {
    return write_value(spawner, &world.prefabs()).to_string();
  };
  std::multimap<std::string, Entity> old;
  for (const Entity each : world.all_with(type_of<OfSpawnPoints>())) {
    if (const auto* spawner = world[each].get<Spawner>()) old.emplace(in_words(*spawner), each);
  }
  Commands commands;
  for (const SpawnPoint& point : world.root().get_or<SpawnPoints>().all) {
    const auto same = old.find(in_words(spawner_for(point)));
    same != old.end() ? void(old.erase(same)) : commands.append(spawn_of(spawner_for(point)));
  }
  for (const auto& [words, gone] : old) commands.append(Destroy{gone});
  return commands;
}

PrefabId draw(Dice& dice, const Spawner& spawner) {
  for (const SpawnChoice& choice : spawner.choices) {
    if (dice.chance(choice.chance)) return choice.creature;
  }
  return spawner.choices.empty() ? PrefabId{} : spawner.choices.front().creature;
}

bool is_player_near(const Context& ctx, Position position) {
  const int tiles = ctx.settings<MonstersSettings>().spawn_block;
  const Position reach{tiles, tiles, 0};
  return tiles > 0 && std::ranges::any_of(
                          ctx.world.watchers(position - reach, position + reach), [&](const WatcherAt& one) {
                            return is_player(ctx.world[one.entity]) && !ctx.world[one.entity].has<Ghost>();
                          });
}

Commands wait_to_refill(const Context& ctx, const View& spawner) {
  if (!spawner.has<Spawner>()) return {};
  Duration wait = spawner.get<Spawner>()->interval;
  if (const auto made = spawner.get_or<Spawnling>();
      made.creature && ctx.settings<SpawnsSettings>().from_last_spawn)
    wait = std::max<Duration>(made.since + wait - ctx.now, std::min<Duration>(wait, 1s));
  return {Set{spawner, Spawnling{}}, Unschedule<Refill>{spawner}, Schedule{spawner, wait, Refill{spawner}}};
}

}  // namespace

Result<> Populate::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (!world.view(what).has<Creature>() || is_player(world.view(what)))
    return fail("\"{}\" is no monster or NPC.", world.prefabs()[what].name);
  const Entity creature = as ? as : transaction.context().new_entity();
  return transaction.run({Spawn{entity(what, Home{position}), parked, creature}, Appear{creature, position}});
}

TESSERA_SYSTEM(spawns) {
  system.on<Booted>([](const Booted&, const Context&) -> Commands { return {Emit{PlaceSpawners{}}}; });

  system.on<PlaceSpawners>([](const PlaceSpawners& place, const Context& ctx) -> Commands {
    const auto* points = ctx.world.root().get<SpawnPoints>();
    if (points == nullptr) return {Set{ctx.world.root(), OfSpawnPoints{}}};
    const std::size_t end = std::min(place.from + points_at_a_time, points->all.size());
    Commands commands;
    for (std::size_t index = place.from; index < end; ++index)
      commands.append(spawn_of(spawner_for(points->all[index])));
    if (end < points->all.size()) commands.append(Schedule{.event = PlaceSpawners{end}});
    if (end == points->all.size()) commands.append(Set{ctx.world.root(), OfSpawnPoints{}});
    return commands;
  });
  system.on<Changed<SpawnPoints>>([](const Changed<SpawnPoints>&, const Context& ctx) {
    return ctx.world.root().has<OfSpawnPoints>() ? follow_points(ctx.world) : Commands();
  });

  system.on<Start, Spawner>([](const Start& start, const Context& ctx) -> Commands {
    return ctx.world[start.target].has<Spawnling>() ? Commands() : Commands{Emit{Refill{start.target}}};
  });

  system.fallback<Refill, Spawner>(
      [](const Refill& refill, const Spawner& spawner, const Context& ctx) -> Commands {
        const View owner = ctx.world[refill.target];
        const auto position = spawner.position ? spawner.position : ctx.world.position_of(owner);
        const PrefabId what = refill.what ? refill.what : draw(ctx.dice, spawner);
        if (!position || !what || ctx.world[owner.get_or<Spawnling>().creature]) return {};
        const View type({}, what, ctx.world.prefabs());
        if (!type.has<Creature>() || is_player(type)) {
          log::warning("the spawner at {} names \"{}\", which is no monster or NPC", *position,
                       ctx.world.prefabs()[what].name);
          return {};
        }
        const Send flash{Flash{*position, ctx.settings<EffectsSettings>().teleport}};
        if (owner.has<Spawnling>() && type.get_or<Creature>().kind == CreatureKind::monster &&
            (refill.warnings_given > 0 || is_player_near(ctx, *position))) {
          if (!type.has<IgnoresBlocking>()) return refuse();
          if (refill.warnings_given < warnings)
            return {flash, Schedule{owner, between_warnings, Refill{owner, what, refill.warnings_given + 1}}};
        }
        const Entity creature = ctx.new_entity();
        return {Spawn{entity(what, Home{*position}), parked, creature}, Set{creature, SpawnedBy{owner}},
                Set{owner, Spawnling{creature, ctx.now}},
                Request{Emerge{creature, *position, !owner.has<Spawnling>()}}};
      });
  system.fallback<Emerge, SpawnedBy>([](const Emerge& emerge, const Context&) -> Commands {
    return {Appear{emerge.target, emerge.position}};
  });

  system.after<Refill>([](const Refill& refill, const Outcome& outcome, const Context& ctx) {
    return outcome ? Commands() : wait_to_refill(ctx, ctx.world[refill.target]);
  });
  system.on<Destroyed, SpawnedBy>([](const Destroyed&, const SpawnedBy& origin, const Context& ctx) {
    return wait_to_refill(ctx, ctx.world[origin.spawner]);
  });
  system.on<Changed<Master>, SpawnedBy>(
      [](const Changed<Master>& change, const SpawnedBy& origin, const Context& ctx) {
        Commands commands = wait_to_refill(ctx, ctx.world[origin.spawner]);
        commands.append(Unset<SpawnedBy>{change.target});
        return commands;
      });
  system.on<Destroyed, Spawnling>(
      [](const Destroyed&, const Spawnling& made, const Context& ctx) -> Commands {
        return ctx.world[made.creature] ? Commands{Emit{Vanish{made.creature}}} : Commands();
      });

  system.on<Moved, SpawnedBy>([](const Moved& moved, const Context& ctx) -> Commands {
    const auto& rules = ctx.settings<MonstersSettings>();
    const Position at = moved.to.position, home = ctx.world[moved.target].get_or(Home{at}).position;
    const bool is_astray = moved.to.is_tile() &&
                           (distance(at, home) > rules.leash || std::abs(at.z - home.z) > rules.leash_floors);
    return is_astray ? Commands{Emit{Vanish{moved.target}}} : Commands();
  });

  system.fallback<Vanish, Creature>([](const Vanish& vanish, const Context& ctx) -> Commands {
    const View creature = ctx.world[vanish.target];
    if (is_player(creature)) return refuse();
    return {Send{Flash{creature.place().position, ctx.settings<EffectsSettings>().puff}}, Destroy{creature}};
  });
}

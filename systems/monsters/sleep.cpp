// A creature with a brain sleeps, at no cost, until a player or a player's summon comes near.
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/prelude.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/monsters/pursuit.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/sight.hpp"

namespace {

// Monsters do not wake for this player, though NPCs do.
struct Unheeded {};
TESSERA_ATTRIBUTE(Unheeded)

bool heeds(const View& creature, const View& visitor) {
  return !visitor.has<Unheeded>() || creature.get_or<Creature>().kind == CreatureKind::npc;
}

bool sees_floor(int from, int floor) {
  return from <= surface_floor ? floor <= surface_floor : std::abs(from - floor) <= 2;
}

// Where the sleepers lie, so that a player's step looks at no tile.
class Sleepers {
 public:
  void note(const World& world, Entity creature) {
    if (const auto old = places_.find(creature); old != places_.end()) {
      std::erase_if(cells_[key(old->second.x >> shift, old->second.y >> shift)],
                    [&](const WatcherAt& one) { return one.entity == creature; });
      places_.erase(old);
    }
    const View sleeper = world[creature];
    if (!sleeper.has<Asleep>() || !sleeper.has<Brain>() || !sleeper.place().is_tile()) return;
    const Position at = places_[creature] = sleeper.place().position;
    cells_[key(at.x >> shift, at.y >> shift)].push_back({creature, at});
  }

  template <class Visit>
  void near(Position at, int tiles, Visit visit) const {
    for (int y = std::max(at.y - tiles, 0) >> shift; y <= (at.y + tiles) >> shift; ++y) {
      for (int x = std::max(at.x - tiles, 0) >> shift; x <= (at.x + tiles) >> shift; ++x) {
        const auto cell = cells_.find(key(x, y));
        if (cell == cells_.end()) continue;
        for (const WatcherAt& one : cell->second) {
          if (distance(one.position, at) <= tiles && sees_floor(one.position.z, at.z)) visit(one.entity);
        }
      }
    }
  }

 private:
  static constexpr int shift = 4;
  static int key(int x, int y) { return y << 13 | x; }

  boost::unordered_flat_map<int, std::vector<WatcherAt>> cells_;
  boost::unordered_flat_map<Entity, Position> places_;
};

bool may_sleep(const Context& ctx, const View& creature) {
  const auto* conditions = creature.get<Conditions>();
  if (conditions != nullptr &&
      std::ranges::any_of(conditions->all, [](const Affliction& one) { return does_damage(one.what.kind); }))
    return false;
  return !creature.place().is_tile() ||
         std::ranges::none_of(
             company_of(ctx.world, creature.place().position, ctx.settings<MonstersSettings>().sight),
             [&](const WatcherAt& one) { return heeds(creature, ctx.world[one.entity]); });
}

Commands stir(const Context& ctx, Entity handle) {
  const View creature = ctx.world[handle];
  if (may_sleep(ctx, creature))
    return creature.has<Asleep>()
               ? Commands()
               : Commands{Unset<Quarry>{creature}, Unset<Pursuit>{creature}, Set{creature, Asleep{}}};
  return {Unset<Asleep>{creature}, Emit{Think{creature}}};
}

}  // namespace

std::vector<WatcherAt> tessera::company_of(const World& world, Position position, int tiles) {
  const bool is_outside = position.z <= surface_floor;
  std::vector<WatcherAt> company =
      world.watchers({position.x - tiles, position.y - tiles, is_outside ? 0 : position.z - 2},
                     {position.x + tiles, position.y + tiles, is_outside ? surface_floor : position.z + 2});
  std::erase_if(company, [&](const WatcherAt& one) { return world[one.entity].has<Ghost>(); });
  return company;
}

TESSERA_SYSTEM(sleep) {
  auto& sleepers = system.service<Sleepers>();
  const int sight = system.settings<MonstersSettings>().sight;

  const auto note = [&sleepers](const auto& change, const Sight& seen) {
    sleepers.note(seen.world, change.target);
  };
  system.observe<Changed<Asleep>>(note);
  system.observe<Moved, Asleep>(note);
  system.observe<Destroyed, Asleep>(note);

  system.on<Start, Brain>([&sleepers](const Start& start, const Context& ctx) {
    sleepers.note(ctx.world, start.target);
    Commands commands = stir(ctx, start.target);
    const View creature = ctx.world[start.target];
    if (!creature.has<Home>() && creature.place().is_tile())
      commands.append(Set{creature, Home{creature.place().position}});
    return commands;
  });
  system.on<Update, Brain>([](const Update& update, const Context& ctx) { return stir(ctx, update.target); });
  system.on<Changed<Conditions>, Asleep>([](const Changed<Conditions>& change, const Context& ctx) {
    return ctx.world[change.target].has<Brain>() ? stir(ctx, change.target) : Commands();
  });

  const auto wake_those_near = [&sleepers, sight](const auto& change, const Context& ctx) {
    const View visitor = ctx.world[change.target];
    Commands commands;
    if (!visitor.place().is_tile() || visitor.has<Ghost>()) return commands;
    sleepers.near(visitor.place().position, sight, [&](Entity sleeper) {
      if (!heeds(ctx.world[sleeper], visitor)) return;
      commands.append(Unset<Asleep>{sleeper});
      commands.append(Emit{Think{sleeper}});
    });
    return commands;
  };
  system.on<Moved, Watcher>(wake_those_near);
  system.on<Changed<Ghost>, Watcher>(wake_those_near);
  system.on<Changed<Unheeded>, Watcher>(wake_those_near);
}

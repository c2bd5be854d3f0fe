// Walking into a pushable thing moves it one tile on, if that tile is free and the thing is not too heavy.
#include "systems/components/physics.hpp"

#include "server/prelude.hpp"
#include "systems/components/component.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/trash.hpp"
#include "systems/items/weight.hpp"
#include "systems/movement/making_way.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"

namespace {

struct PhysicsSettings {
  Ranged<0, 2'000'000'000> push_weight_max = 100'000;  // in hundredths of an ounce, with what it holds
};
TESSERA_SETTINGS(PhysicsSettings, push_weight_max)

// A creature is in the way as it is.
Result<Attributes> plain_attributes(const Physics& physics, const Stated& stated) {
  const bool is_creature = stated.thing.has<Creature>();
  Attributes plain;
  if (stated.gives("blocks") && !is_creature && (physics.blocks || !stated.thing.has<Portable>()))
    plain.set(flag_if<BlocksWalking>(physics.blocks.value_or(true)));
  if (stated.gives("pushable") && physics.pushable)
    plain.set(is_creature ? flag_if<Unpushable>(!*physics.pushable) : flag_if<Movable>(*physics.pushable));
  if (stated.gives("weight") && physics.weight) plain.set(Weight{*physics.weight});
  return plain;
}
TESSERA_IMPLICATION(Physics, plain_attributes)

bool gives_way(const View& thing) {
  return thing.has<BlocksWalking>() && thing.get_or<Physics>().pushable.value_or(false);
}

}  // namespace

TESSERA_SYSTEM(physics) {
  keep_implied<Physics>(system);
  const auto check_weight = [most = system.settings<PhysicsSettings>().push_weight_max.value](
                                const World& world, Entity thing) -> Verdict {
    return total_weight(world, world[thing]) <= most ? allow : refuse("It is too heavy.");
  };

  system.on<MakeWay>([](const MakeWay& step, const Context& ctx) -> Commands {
    const Tile tile = ctx.world.at(step.to);
    const Position by = step.to - ctx.world[step.actor].place().position;
    if (!tile.has<Physics>() || std::abs(by.x) + std::abs(by.y) != 1) return pass;
    for (const View thing : tile) {
      if (!gives_way(thing)) continue;
      const Shove shove{step.actor, thing, step.to + by};
      if (ctx.world[step.actor].has<Ghost>()) return {Request{shove}};
      return {Emit{Collided{thing, step.actor}}, Emit{Collided{step.actor, thing}}, Request{shove}};
    }
    return pass;
  });

  system.before<Shove>([check_weight](const Shove& shove, const Context& ctx) -> Verdict {
    const Tile goal = ctx.world.at(shove.to);
    const bool is_free = goal.has<Ground>() && !goal.has<BlocksWalking>() && !is_occupied(goal);
    if (!is_free && !goal.has<Trash>()) return refuse("There is not enough room.");
    return check_weight(ctx.world, shove.target);
  });
  system.fallback<Shove>([](const Shove& shove, const Context&) -> Commands {
    return {Request{Arrive{shove.target, shove.to}}};
  });

  system.before<MoveItem, Physics>([check_weight](const MoveItem& move, const Context& ctx) -> Verdict {
    return ctx.world[move.target].has<Portable>() ? allow : check_weight(ctx.world, move.target);
  });
  system.before<Push, Physics>([check_weight](const Push& push, const Context& ctx) -> Verdict {
    return push.actor == push.target ? allow : check_weight(ctx.world, push.target);
  });
}

// An adjacent creature is pushed one tile, after a moment, if it has not moved meanwhile. Nobody is pushed
// out of a protection zone. NPCs and staff stand firm.
#include "systems/movement/pushing.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/reach.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/movement/walking.hpp"
#include "systems/sessions/session.hpp"
#include "systems/staff/ghost.hpp"

namespace {

struct PushingSettings {
  RangedDuration<0, 60'000> delay = 1s;
};
TESSERA_SETTINGS(PushingSettings, delay)

struct PushIsDue {
  static constexpr Traits traits{.saved = false};
  Entity actor;
  Push push;
  Position from;
};
TESSERA_EVENT(PushIsDue, actor, push, from)

bool stands_firm(const View& creature) {
  return !creature.has<Creature>() || creature.has<Unpushable>() || is_staff(creature) ||
         creature.get<Creature>()->kind == CreatureKind::npc;
}

Verdict check_push(const World& world, const Push& push) {
  if (auto near = check_reach(world, push.actor, push.target); !near) return near;
  const Position from = world[push.target].place().position;
  if (push.to.z != from.z || distance(from, push.to) != 1) return refuse("Destination is out of range.");
  if (push.target == push.actor) return allow;
  if (stands_firm(world[push.target])) return refuse("You cannot move this object.");
  const Tile goal = world.at(push.to);
  if (is_occupied(goal) || goal.has<BlocksPaths>()) return refuse("There is not enough room.");
  if (world.at(from).has<ProtectionZone>() && !goal.has<ProtectionZone>())
    return refuse("Nobody can be pushed out of a protection zone.");
  return allow;
}

}  // namespace

TESSERA_SYSTEM(pushing) {
  const Duration delay = system.settings<PushingSettings>().delay;

  system.before<Push>(
      [](const Push& push, const Context& ctx) -> Verdict { return check_push(ctx.world, push); });

  system.fallback<Push>([delay](const Push& push, const Context& ctx) -> Commands {
    const Position from = ctx.world[push.target].place().position;
    if (push.target != push.actor) {
      return {Unschedule<PushIsDue>{push.actor},
              Schedule{push.actor, delay, PushIsDue{push.actor, push, from}}};
    }
    // Dragging oneself is a step like any other.
    const auto way = std::ranges::find(directions, push.to - from, offset);
    if (way == directions.end()) return pass;
    return {Request{Walk{push.actor, {*way}}}};
  });

  system.on<PushIsDue>([](const PushIsDue& due, const Context& ctx) -> Commands {
    if (ctx.world[due.push.target].place() != due.from) return {};
    if (const Verdict verdict = check_push(ctx.world, due.push); !verdict)
      return refuse(verdict.error().message);
    return {Request{Enter{due.push.target, due.push.to}}};
  });

  system.after<LogIn>([](const LogIn& login, const Outcome&, const Context&) -> Commands {
    return {Unschedule<PushIsDue>{login.actor}};
  });
}

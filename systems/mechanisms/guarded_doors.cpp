// A level door or a quest door pulls in a player who qualifies, admits nobody else, and shuts when empty.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/treading.hpp"
#include "systems/quests/quests.hpp"

namespace {

bool is_guarded(const View& door) { return door.has<LevelDoor>() || door.has<QuestDoor>(); }

Verdict check_passage(const View& door, const View& creature) {
  const int number = door.get_or<Action>().id;
  const bool can_qualify = number != 0 && is_player(creature);
  if (const auto* gate = door.get<LevelDoor>()) {
    if (!can_qualify) return refuse("This door opens for nobody.");
    if (creature.get_or<Level>().number < gate->level_for(number))
      return refuse(fmt::format("You need level {} to pass.", gate->level_for(number)));
  }
  if (door.has<QuestDoor>() && !(can_qualify && quest_value(creature, number)))
    return refuse("The door is sealed against you.");
  return allow;
}

}  // namespace

TESSERA_SYSTEM(guarded_doors) {
  system.on<Use, Door>([](const Use& use, const Door& door, const Context& ctx) -> Commands {
    const View gate = ctx.world[use.target];
    if (!is_guarded(gate) || !gate.place().is_tile() || door.state == DoorState::locked) return pass;
    if (door.state == DoorState::open) return refuse("It shuts by itself.");
    if (auto passage = check_passage(gate, ctx.world[use.actor]); !passage)
      return refuse(std::move(passage.error().message));
    return {Transform{gate, door.open}, Request{Enter{use.actor, gate.place().position}}};
  });

  system.before<Arrive>([](const Arrive& arrive, const Context& ctx) -> Verdict {
    const View door = ctx.world.at(arrive.to).find<Door>();
    if (!door || !ctx.world[arrive.target].has<Creature>()) return allow;
    return check_passage(door, ctx.world[arrive.target]);
  });

  system.on<SteppedOff, Door>([](const SteppedOff& left, const Door& door, const Context& ctx) -> Commands {
    if (door.state != DoorState::open || !is_guarded(ctx.world[left.target])) return {};
    if (ctx.world.at(left.position).has<Creature>()) return {};
    return {ShutDoor{left.target, door.closed}};
  });
}

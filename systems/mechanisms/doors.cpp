// Using a door opens or closes it, unless it is locked. Closing moves what is in the doorway aside.
#include "systems/mechanisms/doors.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/loose.hpp"
#include "systems/items/trash.hpp"
#include "systems/items/use.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/sessions/session.hpp"

namespace {

bool are_in_one_house_or_none(const Tile& one, const Tile& other) {
  const auto *zone = one.get<HouseZone>(), *other_zone = other.get<HouseZone>();
  return zone != nullptr && other_zone != nullptr ? zone->house == other_zone->house : zone == other_zone;
}

bool move_aside(Transaction& transaction, Entity thing, Position doorway) {
  using enum Direction;
  const World& world = transaction.world();
  for (const Direction side : {east, south, west, north}) {
    const Tile tile = world.at(doorway + offset(side));
    if (!tile.has<Ground>() || tile.has<BlocksWalking>() || tile.has<Trash>() || leads_elsewhere(tile))
      continue;
    if (world[thing].has<Creature>()) {
      if (transaction.run(Request{Enter{thing, tile.position()}})) return true;
    } else if (are_in_one_house_or_none(world.at(doorway), tile) &&
               (!world[thing].has<BlocksWalking>() || !tile.has<Creature>())) {
      if (transaction.run(Request{Arrive{thing, tile.position()}})) return true;
    }
  }
  return false;
}

}  // namespace

Result<> ShutDoor::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (const Place place = world[door].place(); place.is_tile()) {
    std::vector<Entity> creatures;
    for (const View thing : world.at(place.position)) {
      if (thing.has<Creature>()) creatures.push_back(thing);
    }
    for (const Entity creature : creatures) {
      if (!move_aside(transaction, creature, place.position)) return refuse("There is not enough room.");
    }
    // An item with nowhere to go stays, so that it cannot hold a door open.
    for (const Entity item : loose_items_on(world.at(place.position))) {
      if (item != door) move_aside(transaction, item, place.position);
    }
  }
  return transaction.run({Transform{door, into}});
}

TESSERA_SYSTEM(doors) {
  system.runs_after("guarded_doors");

  // From a doorway that has been shut meanwhile, a free neighbour might be on the far side.
  system.before<LogIn, Offline>([](LogIn& login, const Offline& offline, const Context& ctx) -> Verdict {
    const auto* door = offline.position ? ctx.world.at(*offline.position).get<Door>() : nullptr;
    if (door != nullptr && door->state != DoorState::open) login.at_temple = true;
    return allow;
  });

  system.on<Use, Door>([](const Use& use, const Door& door, const Context& ctx) -> Commands {
    if (door.state == DoorState::open) return {ShutDoor{use.target, door.closed}};
    const View lock = ctx.world[use.target];
    const bool holds = lock.has<Action>() || !lock.has<OpensUnnumbered>();
    if (door.state == DoorState::locked && holds) return refuse("It is locked.");
    return {Transform{use.target, door.open}};
  });
}

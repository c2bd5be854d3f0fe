// A key with a door's number locks it, or opens it if it is locked.
#include "server/prelude.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/mechanisms/doors.hpp"

TESSERA_SYSTEM(keys) {
  system.on<UseWith, Key>([](const UseWith& use, const Context& ctx) -> Commands {
    const Place place = ctx.world[use.on].place();
    // A click on an open door may hit whatever is in the doorway.
    const View lock = place.is_tile() ? ctx.world.at(place.position).find<Door>() : View();
    const auto* door = lock.get<Door>();
    if (door == nullptr || !door->locked) return pass;
    const int number = lock.get_or<Action>().id;
    if (number == 0 || number != ctx.world[use.target].get_or<Action>().id)
      return refuse("The key does not match.");
    if (door->state == DoorState::locked) return {Transform{lock, door->open}};
    return {ShutDoor{lock, door->locked}};
  });
}

// A numbered door of a house opens and shuts for the owner, the sub-owners and those on its list.
#include "systems/mechanisms/doors.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/houses/rights.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"

namespace {

Verdict check_door(const Context& ctx, Entity actor, const View& door) {
  const auto house = house_at(ctx.world, door.place());
  const auto* number = door.get<HouseDoor>();
  if (!house || number == nullptr) return allow;
  if (is_shut(ctx.world, *house)) return refuse(house_is_shut);
  const HouseRank rank = rank_in(ctx, *house, actor);
  if (rank >= HouseRank::subowner) return allow;
  if (!is_listed(ctx, estate_of(ctx.world, *house), {HouseListKind::door, number->id}, ctx.world[actor]))
    return refuse("This door does not open for you.");
  // Shutting it shoves what is in the doorway aside, which takes the right to touch it.
  const Tile doorway = ctx.world.at(door.place().position);
  const bool shoves =
      door.get_or<Door>().state == DoorState::open && (doorway.has<Movable>() || doorway.has<Creature>());
  return shoves && rank == HouseRank::none ? refuse("You are not invited.") : allow;
}

}  // namespace

TESSERA_SYSTEM(house_doors) {
  system.runs_before("doors");

  system.before<Use, Door>(
      [](const Use& use, const Context& ctx) { return check_door(ctx, use.actor, ctx.world[use.target]); });
  system.before<UseWith, Key>([](const UseWith& use, const Context& ctx) -> Verdict {
    const Place place = ctx.world[use.on].place();
    return place.is_tile() ? check_door(ctx, use.actor, ctx.world.at(place.position).find<Door>()) : allow;
  });

  // Maps give houses locked doors for their looks, with no number that a key could match.
  system.on<Use, HouseDoor>([](const Use& use, const Context& ctx) -> Commands {
    const View thing = ctx.world[use.target];
    const Door door = thing.get_or<Door>();
    if (door.state != DoorState::locked || thing.has<Action>() || !house_at(ctx.world, thing.place()))
      return pass;
    return {Transform{thing, door.open}};
  });
}

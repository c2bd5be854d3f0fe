// What hangs on a wall is put there, and taken down, from next to the side with the hook.
#include "server/prelude.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/moving.hpp"

namespace {

Verdict check_side(const World& world, Entity actor, const Place& wall) {
  const auto* hook = wall.is_tile() ? world.at(wall.position).get<Hook>() : nullptr;
  if (hook == nullptr) return allow;
  const Position stand = world[actor].place().position, by = stand - wall.position;
  if (by.z != 0 || distance(stand, wall.position) > 1) return refuse("You are too far away.");
  if ((hook->face == WallFace::south ? by.y : by.x) < 1) return refuse("You cannot reach it from this side.");
  return allow;
}

}  // namespace

TESSERA_SYSTEM(hooks) {
  system.before<MoveItem, Hangable>([](const MoveItem& move, const Context& ctx) -> Verdict {
    if (auto taken = check_side(ctx.world, move.actor, ctx.world[move.target].place()); !taken) return taken;
    return check_side(ctx.world, move.actor, move.to);
  });
}

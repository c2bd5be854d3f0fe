// Rotating turns a piece of furniture within reach into its next facing.
#include "systems/items/rotating.hpp"

#include "server/prelude.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/quests/quests.hpp"

TESSERA_SYSTEM(rotating) {
  system.before<Rotate>([](const Rotate& rotate, const Context& ctx) -> Verdict {
    return check_reach(ctx.world, rotate.actor, rotate.target);
  });

  system.fallback<Rotate>([](const Rotate& rotate, const Context& ctx) -> Commands {
    const View item = ctx.world[rotate.target];
    const auto* rotatable = item.get<Rotatable>();
    if (rotatable == nullptr || item.has<Unique>() || item.has<QuestChest>())
      return refuse("You cannot turn this object.");
    return {Transform{rotate.target, rotatable->into}};
  });
}

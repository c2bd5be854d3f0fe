// An item that is not movable, is unique or holds one that is stays put. Only a portable one is picked up.
// What is parked has no place yet, and may be given one.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/piles.hpp"

namespace {

bool has_unique(const World& world, const View& item) {
  return item.has<Unique>() ||
         std::ranges::any_of(item.children(), [&](Entity held) { return has_unique(world, world[held]); });
}

Verdict check_mobility(const World& world, const View& item, const Place& to, std::optional<int> count) {
  if (!item) return refuse("It is no longer there.");
  const bool is_fixed = item.place() != parked && (!item.has<Movable>() || has_unique(world, item));
  if (is_fixed || item.has<Creature>()) return refuse("You cannot move this object.");
  if (to == parked || count.value_or(1) < 1) return refuse("Sorry, not possible.");
  if (count.value_or(1) > count_of(item)) return refuse("There are not enough.");
  if (!to.is_tile() && !item.has<Portable>()) return refuse("You cannot take this object.");
  return allow;
}

}  // namespace

TESSERA_SYSTEM(mobility) {
  // The other rules on moving count on an item that exists, and on a sound count.
  for (const char* later : {"capacity", "containers", "depots", "hooks", "landing", "slots", "throwing"})
    system.runs_before(later);

  const auto check = [](const auto& move, const Context& ctx) -> Verdict {
    return check_mobility(ctx.world, ctx.world[move.target], move.to, move.count);
  };
  system.before<MoveItem>(check);
  system.before<PutItem>(check);
}

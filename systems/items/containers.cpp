// A container takes items until it is full, and never itself. Nesting has limits, which bound all work
// on what one bag holds.
#include "server/prelude.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/piles.hpp"

namespace {

struct ContainersSettings {
  Ranged<1, 60> nesting_max = 16;       // containers inside one another
  Ranged<1, 100'000> items_max = 1000;  // within one that is worn or lies on a tile, at any depth
};
TESSERA_SETTINGS(ContainersSettings, nesting_max, items_max)

int levels_within(const World& world, const View& item) {
  int levels = 0;
  for (const Entity held : item.children()) levels = std::max(levels, levels_within(world, world[held]));
  return item.has<Container>() ? levels + 1 : levels;
}

Verdict check_nesting(const World& world, const PutItem& put, int nesting_max) {
  const int own_levels = levels_within(world, world[put.target]);
  int levels = own_levels;
  for (View holder = world[put.to.parent]; holder; holder = world[holder.place().parent]) {
    if (holder.handle() == put.target) return refuse("It cannot go inside itself.");
    if (holder.has<Container>()) ++levels;
  }
  if (own_levels == 0 || levels <= nesting_max) return allow;
  return fail("Containers cannot be nested more than {} deep.", nesting_max);
}

Verdict check_count(const World& world, const PutItem& put, int items_max) {
  const Entity outer = outermost_item(world, put.to.parent);
  const bool adds_none = is_whole(world, put) && outermost_item(world, put.target).handle() == outer;
  if (adds_none || is_in_depot(world, outer)) return allow;
  const int held = count_items(world, outer, items_max) - 1;
  if (held + count_items(world, put.target, items_max) <= items_max) return allow;
  return fail("A container cannot hold more than {} items in all.", items_max);
}

}  // namespace

TESSERA_SYSTEM(containers) {
  const auto& settings = system.settings<ContainersSettings>();
  system.runs_before("capacity");
  system.runs_before("depots");

  system.before<PutItem>([&settings](const PutItem& put, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    // A bag can outgrow the limit in a depot.
    if (put.to.kind != Place::Kind::list && is_in_depot(world, put.target) &&
        count_items(world, put.target, settings.items_max + 1) - 1 > settings.items_max) {
      return fail("A container cannot hold more than {} items in all.", settings.items_max.value);
    }
    if (put.to.kind != Place::Kind::list) return allow;
    const View container = world[put.to.parent];
    if (!container.has<Container>()) return refuse("Sorry, not possible.");
    const bool stays_inside = world[put.target].place() == put.to && is_whole(world, put);
    if (stays_inside || pile_to_top_up(world, put)) return allow;
    if (auto nested = check_nesting(world, put, settings.nesting_max); !nested) return nested;
    if (std::ssize(container.children()) >= container.get<Container>()->capacity)
      return refuse("You cannot put more objects in this container.");
    return check_count(world, put, settings.items_max);
  });
}

// An item lands on ground with nothing in the way, or in trash; a portable one also on a table, and a
// hangable one on a free hook. A tile takes only so many loose items, and one splash.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/trash.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"

namespace {

struct LandingSettings {
  Ranged<1, 4000> items_max = 200;  // each step onto a tile is told to all that lies there
};
TESSERA_SETTINGS(LandingSettings, items_max)

bool is_in_the_way(const View& thing, const View& item, bool is_hung) {
  if (thing.handle() == item.handle()) return false;
  if (is_hung) return thing.has<Hangable>();
  if (thing.has<Creature>()) return item.has<BlocksWalking>() && !thing.has<Ghost>();
  const bool is_table = thing.has<HasHeight>() && !thing.has<Portable>();
  return thing.has<BlocksWalking>() && !(is_table && item.has<Portable>());
}

}  // namespace

TESSERA_SYSTEM(landing) {
  const int items_max = system.settings<LandingSettings>().items_max;

  system.before<PutItem>([](const PutItem& put, const Context& ctx) -> Verdict {
    if (!put.to.is_tile()) return allow;
    const Tile tile = ctx.world.at(put.to.position);
    const View item = ctx.world[put.target];
    if (tile.has<Trash>()) return allow;
    const bool is_hung = item.has<Hangable>() && tile.has<Hook>();
    if (!is_hung && !tile.has<Ground>()) return refuse("Sorry, not possible.");
    for (const View thing : tile) {
      if (is_in_the_way(thing, item, is_hung)) return refuse("There is not enough room.");
    }
    return allow;
  });

  system.before<Arrive, Item>([items_max](const Arrive& arrive, const Context& ctx) -> Verdict {
    int loose = 0;
    for (const View thing : ctx.world.at(arrive.to)) {
      if (!thing.has<Layer>() && thing.handle() != arrive.target) ++loose;
    }
    return loose < items_max ? allow : refuse("There is not enough room.");
  });

  const auto replace_older = [](const auto& arrival, const Context& ctx) -> Commands {
    const Place place = ctx.world[arrival.target].place();
    Commands commands;
    if (!place.is_tile()) return commands;
    for (const View thing : ctx.world.at(place.position)) {
      if (thing.has<Splash>() && thing.handle() != arrival.target) commands.append(Destroy{thing});
    }
    return commands;
  };
  system.on<Spawned, Splash>(replace_older);
  system.on<Moved, Splash>(replace_older);
}

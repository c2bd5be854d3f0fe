// The one place where a brain searches.
#include "systems/monsters/wayfinding.hpp"

#include "server/prelude.hpp"
#include "systems/monsters/footing.hpp"
#include "systems/movement/paths.hpp"

TESSERA_SYSTEM(wayfinding) {
  system.before<FindWay>([](FindWay& way, const Context& ctx) -> Verdict {
    const View walker = ctx.world[way.actor];
    if (way.step) return allow;
    if (!walker.has<Brain>() || !walker.place().is_tile())
      return refuse("Only a creature with a brain finds its way.");
    const auto path = find_path(ctx.world, walker.place().position, {way.to, way.distance, way.needs_line},
                                [&](const Tile& tile) { return toll_for(ctx, walker, tile, true); });
    if (!path) return refuse("There is no way.");
    if (!path->empty()) way.step = path->front();
    return allow;
  });
}

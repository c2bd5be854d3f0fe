// Nobody takes up more than their capacity. Moving what is carried already always passes.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/piles.hpp"

TESSERA_SYSTEM(capacity) {
  system.before<PutItem>([](const PutItem& put, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    const View holder = world[put.to.parent];
    const View carrier = holder.has<Creature>() ? holder : carrier_of(world, holder);
    if (!is_player(carrier) && !carrier.has<Capacity>()) return allow;
    if (carrier_of(world, put.target).handle() == carrier.handle()) return allow;

    const View item = world[put.target];
    const std::int64_t weight = total_weight(world, item) / count_of(item) * count_put(world, put);
    const std::int64_t capacity = std::int64_t{100} * carrier.get_or<Capacity>().ounces;
    if (total_weight(world, carrier) + weight <= capacity) return allow;
    return refuse("This object is too heavy for you to carry.");
  });
}

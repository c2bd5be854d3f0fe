// An item that lands in water, lava, swamp or a dustbin is gone.
#include "systems/items/trash.hpp"

#include "server/prelude.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/movement/step.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/traceless.hpp"

TESSERA_SYSTEM(trash) {
  system.on<Arrive, Item>([](const Arrive& arrive, const Context& ctx) -> Commands {
    const View trash = ctx.world.at(arrive.to).find<Trash>();
    if (!trash || trash.handle() == arrive.target) return pass;
    return {Send{Discarded{arrive.target}}, Set{arrive.target, Traceless{}}, Destroy{arrive.target},
            Send{Flash{arrive.to, trash.get_or<Trash>().effect}}};
  });
}

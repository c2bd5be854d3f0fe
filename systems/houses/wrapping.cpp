// The owner or a sub-owner wraps and unwraps furniture that stands on the floor of the house.
#include "systems/houses/wrapping.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/rights.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/remarks.hpp"

TESSERA_SYSTEM(house_wrapping) {
  system.before<Wrap>([](const Wrap& wrap, const Context& ctx) -> Verdict {
    const View thing = ctx.world[wrap.target];
    if ((!thing.has<Wrappable>() && !thing.has<Wrapped>()) || thing.has<Unique>() || thing.has<Sleeper>())
      return refuse("Sorry, not possible.");
    if (auto near = check_reach(ctx.world, wrap.actor, thing); !near) return near;
    const auto house = house_at(ctx.world, thing.place());
    if (!house || rank_in(ctx, *house, wrap.actor) < HouseRank::subowner)
      return refuse("That works only on the floor of your own house.");
    return thing.children().empty() ? allow : refuse("Empty it first.");
  });

  system.fallback<Wrap>([](const Wrap& wrap, const Context& ctx) -> Commands {
    const View thing = ctx.world[wrap.target];
    const auto* wrapped = thing.get<Wrapped>();
    if (wrapped == nullptr)
      return {Set{thing, Wrapped{thing.prefab()}}, Transform{thing, thing.get_or<Wrappable>().into}};
    const Tile tile = ctx.world.at(thing.place().position);
    const bool blocks = View({}, wrapped->holds, ctx.world.prefabs()).has<BlocksWalking>();
    if (blocks && (tile.has<Creature>() || tile.has<BlocksWalking>() || tile.has<Door>()))
      return refuse("There is not enough room.");
    return {Transform{thing, wrapped->holds}, Unset<Wrapped>{thing}};
  });

  system.before<Remark, Wrapped>([](Remark& remark, const Wrapped& wrapped, const Context& ctx) -> Verdict {
    const Name name = View({}, wrapped.holds, ctx.world.prefabs()).get_or<Name>();
    remark.text += fmt::format("\nUnwrap it in your house to get the {}.", name.text);
    return allow;
  });
}

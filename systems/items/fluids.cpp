// An empty vessel fills from a source or another vessel. A full one is poured over, drunk or spilt.
#include "systems/items/fluids.hpp"

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/items/trash.hpp"
#include "systems/items/use.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/messages.hpp"

namespace {

Fluid fluid_in(const View& thing) { return thing.has<Vessel>() ? thing.get_or<Liquid>().fluid : Fluid::none; }

Commands pour(const View& from, const View& to) {
  return {Set{to, Liquid{fluid_in(from)}}, Unset<Liquid>{from}};
}

Commands fill(const World& world, const View& vessel, const View& on) {
  if (fluid_in(on) != Fluid::none) return pour(on, vessel);
  const auto* source = on.get<FluidSource>();
  // A click on water often hits the shore that is drawn over it.
  if (source == nullptr && on.has<Item>() && on.has<Layer>() && on.place().is_tile()) {
    source = world.at(on.place().position).get<FluidSource>();
  }
  if (source == nullptr || source->fluid == Fluid::none) return refuse("It is empty.");
  return {Set{vessel, Liquid{source->fluid}}};
}

}  // namespace

Result<> Spill::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const Tile tile = world.at(position);
  const auto splash = world.prefabs().find("splash");
  if (!splash || !tile.has<Ground>() || tile.has<Trash>()) return {};
  return transaction.run(Spawn{
      is_transient ? entity(*splash, Liquid{fluid}, Transient{}) : entity(*splash, Liquid{fluid}), position});
}

TESSERA_SYSTEM(fluids) {
  system.on<UseWith, Vessel>([](const UseWith& use, const Context& ctx) -> Commands {
    const View vessel = ctx.world[use.target], on = ctx.world[use.on];
    const Fluid fluid = fluid_in(vessel);
    if (fluid == Fluid::none) return fill(ctx.world, vessel, on);
    if (on.has<Vessel>() && fluid_in(on) == Fluid::none) return pour(vessel, on);
    if (use.on == use.actor) {
      return {Unset<Liquid>{vessel}, Send{Notice{use.actor, "Gulp."}}, Emit{Drank{use.actor, fluid}}};
    }
    const auto position = ctx.world.position_of(on);
    if (!position) return pass;
    return {Unset<Liquid>{vessel}, Spill{*position, fluid}};
  });
}

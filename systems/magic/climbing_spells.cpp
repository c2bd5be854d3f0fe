// Spells that lead to another floor: as a rope does, or up and down a ledge.
#include "server/prelude.hpp"
#include "systems/magic/flourish.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/ladders.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/sight.hpp"

namespace {

struct MagicRope {};
TESSERA_ATTRIBUTE(MagicRope)

// Its parameter is "up" or "down".
struct Levitates {};
TESSERA_ATTRIBUTE(Levitates)

}  // namespace

TESSERA_SYSTEM(magic_rope) {
  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    if (!type_of_spell(ctx.world, invoke).has<MagicRope>()) return pass;
    const Position here = ctx.world[invoke.actor].place().position;
    if (!ctx.world.at(here).has<RopeSpot>()) return refuse("Sorry, not possible.");
    Commands commands = lift(ctx.world, invoke.actor, here);
    commands.append(flourish(ctx.world, invoke));
    return commands;
  });
}

TESSERA_SYSTEM(levitation) {
  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    if (!type_of_spell(ctx.world, invoke).has<Levitates>()) return pass;
    const std::string way = lower_case(invoke.parameter);
    if (way != "up" && way != "down") return refuse("Say \"up\" or \"down\" after the words.");
    const View caster = ctx.world[invoke.actor];
    const Position here = caster.place().position,
                   ahead = here + offset(facing_after(caster.get_or<Facing>().direction));
    const Position rise{0, 0, way == "up" ? -1 : 1}, goal = ahead + rise;
    const Tile between = ctx.world.at(way == "up" ? here + rise : ahead), landing = ctx.world.at(goal);
    const bool crosses_the_surface = (here.z <= surface_floor) != (goal.z <= surface_floor);
    if (crosses_the_surface || between.has<Ground>() || between.has<BlocksWalking>() ||
        leads_elsewhere(landing) || !check_entry(landing, caster))
      return refuse("Sorry, not possible.");
    return {flourish(ctx.world, invoke), Request{Enter{caster, goal}}};
  });
}

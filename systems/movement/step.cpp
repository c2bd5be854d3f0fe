// A step puts a creature on the next tile at once; then it rests for as long as the step takes. Turning is
// free.
#include "systems/movement/step.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/making_way.hpp"
#include "systems/movement/speed.hpp"
#include "systems/movement/terrain.hpp"

namespace {

int slowness_of(const Tile& tile) {
  const auto* ground = tile.get<Ground>();
  return ground != nullptr && ground->slowness > 0 ? ground->slowness : Ground{}.slowness;
}

}  // namespace

TESSERA_SYSTEM(step) {
  const auto& rules = system.settings<MovementSettings>();

  system.fallback<Step>([&rules](const Step& step, const Context& ctx) -> Commands {
    const View walker = ctx.world[step.actor];
    const int speed = speed_of(walker, rules);
    if (speed == 0 || !walker.place().is_tile()) return refuse("You cannot move.");
    const Position to = walker.place().position + offset(step.direction);
    const Duration rest = step_time(speed, slowness_of(ctx.world.at(to)), is_diagonal(step.direction), rules);
    Commands commands{Set{walker, NextStep{ctx.now + rest}}};
    const Direction facing = facing_after(step.direction);
    if (walker.get_or<Facing>().direction != facing) commands.append(Set{walker, Facing{facing}});
    if (ctx.world.at(to).has<BlocksWalking>()) commands.append(Request{MakeWay{walker, to}});
    commands.append(Request{Enter{walker, to}});
    return commands;
  });

  system.fallback<MakeWay>([](const MakeWay&, const Context&) -> Commands { return {}; });

  system.fallback<Enter>([](const Enter& enter, const Context&) -> Commands {
    return {Request{Arrive{enter.actor, enter.to}}};
  });

  system.fallback<Turn>([](const Turn& turn, const Context& ctx) -> Commands {
    const Direction direction = facing_after(turn.direction);
    if (ctx.world[turn.actor].get_or<Facing>().direction == direction) return {};
    return {Set{turn.actor, Facing{direction}}};
  });
}

// A pressure switch is down for as long as a creature stands on it.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/treading.hpp"
#include "systems/staff/ghost.hpp"

namespace {
struct PressureSwitch {
  PrefabId pressed;
  PrefabId released;
};
TESSERA_ATTRIBUTE(PressureSwitch, pressed, released)
}  // namespace

TESSERA_SYSTEM(pressure_switch) {
  const auto settle = [](const auto& tread, const PressureSwitch& states, const Context& ctx) -> Commands {
    const PrefabId wanted = is_occupied(ctx.world.at(tread.position)) ? states.pressed : states.released;
    if (ctx.world[tread.target].prefab() == wanted) return {};
    return {Transform{tread.target, wanted}};
  };
  system.on<SteppedOn, PressureSwitch>(settle);
  system.on<SteppedOff, PressureSwitch>(settle);
}

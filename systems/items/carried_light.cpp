// A creature shines with the brightest thing in its slots.
#include "systems/items/carried_light.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"

namespace {

void relight(const World& world, const Place& place, Commands& commands) {
  const View bearer = world[place.parent];
  if (!bearer || place.kind != Place::Kind::slot) return;
  Light best;
  for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
    const Light light = shine_of(world.slot(bearer, slot));
    if (light.level > best.level) best = light;
  }
  const Light old = bearer.get_or<CarriedLight>().light;
  if (best.level == old.level && best.colour == old.colour) return;
  best.level > 0 ? commands.append(Set{bearer, CarriedLight{best}})
                 : commands.append(Unset<CarriedLight>{bearer});
}

Commands relight(const World& world, const Place& one, const Place& other = parked) {
  Commands commands;
  relight(world, one, commands);
  relight(world, other, commands);
  return commands;
}

}  // namespace

TESSERA_SYSTEM(carried_light) {
  const auto where_it_is = [](const auto& change, const Context& ctx) {
    return relight(ctx.world, ctx.world[change.target].place());
  };
  system.on<Spawned, Light>(where_it_is);
  system.on<Transformed>(where_it_is);
  system.on<Changed<Light>>(where_it_is);
  system.on<Changed<Faded>, Light>(where_it_is);
  system.on<Moved, Light>(
      [](const Moved& moved, const Context& ctx) { return relight(ctx.world, moved.from, moved.to); });
  system.on<Destroyed, Light>(
      [](const Destroyed& gone, const Context& ctx) { return relight(ctx.world, gone.from); });
}

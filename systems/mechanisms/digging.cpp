// A shovel opens a pile of stones and a pick a hidden hole. Whatever stands or lies there falls.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/loose.hpp"
#include "systems/items/use.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/messages.hpp"

TESSERA_SYSTEM(digging) {
  const std::uint8_t puff = system.settings<EffectsSettings>().puff;

  system.on<UseWith, Digs>([puff](const UseWith& use, const Digs& digs, const Context& ctx) -> Commands {
    const Place place = ctx.world[use.on].place();
    if (!place.is_tile()) return pass;
    const Tile tile = ctx.world.at(place.position);
    const View spot = tile.find<Diggable>();
    const auto* diggable = spot.get<Diggable>();
    if (diggable == nullptr || diggable->with != digs.as || tile.has<FloorChange>()) return pass;

    Commands commands{Transform{spot, diggable->into}, Send{Flash{place.position, puff}}};
    for (const View thing : tile) {
      if (thing.has<Creature>()) commands.append(Request{Arrive{thing, place.position}});
    }
    for (const Entity item : loose_items_on(tile)) commands.append(Request{Arrive{item, place.position}});
    return commands;
  });
}

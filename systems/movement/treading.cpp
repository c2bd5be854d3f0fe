// Turns the core's changes of place into SteppedOn and SteppedOff.
#include "systems/movement/treading.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/staff/ghost.hpp"

namespace {

// Though it is movable, it gets SteppedOn and SteppedOff for items too.
struct FeelsItems {};
TESSERA_ATTRIBUTE(FeelsItems)

template <class Tread>
void tell(Commands& commands, const World& world, Entity mover, bool is_creature, const Place& place,
          const Place& other) {
  if (!place.is_tile()) return;
  const auto other_tile = other.is_tile() ? std::optional(other.position) : std::nullopt;
  for (const View thing : world.at(place.position)) {
    if (thing.handle() == mover || thing.has<Creature>()) continue;
    if (!is_creature && thing.has<Movable>() && !thing.has<FeelsItems>()) continue;
    commands.append(Emit{Tread{mover, thing, place.position, other_tile}});
  }
}

Commands treads(const World& world, Entity mover, const View& kind, const Place& from, const Place& to) {
  Commands commands;
  if (from == to) return commands;
  tell<SteppedOff>(commands, world, mover, kind.has<Creature>(), from, to);
  // A ghost does step off, since it may have stepped on before it was one.
  if (!kind.has<Ghost>()) tell<SteppedOn>(commands, world, mover, kind.has<Creature>(), to, from);
  return commands;
}

}  // namespace

TESSERA_SYSTEM(treading) {
  system.on<Moved>([](const Moved& moved, const Context& ctx) {
    return treads(ctx.world, moved.target, ctx.world[moved.target], moved.from, moved.to);
  });
  system.on<Spawned>([](const Spawned& made, const Context& ctx) {
    return treads(ctx.world, made.target, ctx.world[made.target], parked, made.place);
  });
  system.on<Destroyed>([](const Destroyed& gone, const Context& ctx) {
    return treads(ctx.world, gone.target, ctx.world.view(gone.last), gone.from, parked);
  });
}

// Emits Collided and Separated. Only observers see a tile as it was at each change, so they note who met,
// and an effect of the same change tells it.
#include "server/prelude.hpp"
#include "systems/components/physics.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"

namespace {

bool any(const View&) { return true; }

// Empty between inputs.
struct Contacts {
  std::vector<Event> untold;

  template <class Contact, class Test>
  void note(const Tile& tile, Entity mover, const View& kind, Test counts) {
    if (!kind.has<Physics>() && !(kind.has<Creature>() && tile.has<Physics>())) return;
    for (const View other : tile) {
      const bool is_party = other.has<Physics>() || (other.has<Creature>() && kind.has<Physics>());
      if (!is_party || other.handle() == mover || other.has<Ghost>() || !counts(other)) continue;
      untold.emplace_back(Contact{other, mover});
      untold.emplace_back(Contact{mover, other});
    }
  }

  void note_move(const World& world, Entity mover, const View& kind, const Place& from, const Place& to) {
    if (from == to || kind.has<Ghost>() || (!kind.has<Physics>() && !kind.has<Creature>())) return;
    if (from.is_tile()) note<Separated>(world.at(from.position), mover, kind, any);
    if (to.is_tile()) note<Collided>(world.at(to.position), mover, kind, any);
  }

  Commands tell() {
    Commands commands;
    for (Event& contact : std::exchange(untold, {})) commands.append(Emit{std::move(contact)});
    return commands;
  }
};

}  // namespace

TESSERA_SYSTEM(collisions) {
  Contacts& contacts = system.service<Contacts>();

  system.observe<Moved>([&](const Moved& moved, const Sight& sight) {
    contacts.note_move(sight.world, moved.target, sight.world[moved.target], moved.from, moved.to);
  });
  system.observe<Spawned>([&](const Spawned& made, const Sight& sight) {
    contacts.note_move(sight.world, made.target, sight.world[made.target], parked, made.place);
  });
  system.observe<Destroyed>([&](const Destroyed& gone, const Sight& sight) {
    contacts.note_move(sight.world, gone.target, sight.world.view(gone.last), gone.from, parked);
  });
  // To become a ghost is to leave the tile, and to stop being one is to arrive.
  system.observe<Changed<Ghost>>([&](const Changed<Ghost>& change, const Sight& sight) {
    const View thing = sight.world[change.target];
    if (!thing.place().is_tile() || (change.before == nullptr) == (change.after == nullptr)) return;
    const Tile tile = sight.world.at(thing.place().position);
    thing.has<Ghost>() ? contacts.note<Separated>(tile, thing, thing, any)
                       : contacts.note<Collided>(tile, thing, thing, any);
  });
  system.on<Changed<Ghost>>([&](const Changed<Ghost>&, const Context&) { return contacts.tell(); });
  system.on<Moved>([&](const Moved&, const Context&) { return contacts.tell(); });
  system.on<Spawned>([&](const Spawned&, const Context&) { return contacts.tell(); });
  system.on<Destroyed>([&](const Destroyed&, const Context&) { return contacts.tell(); });

  system.after<Step>([](const Step& step, const Outcome& outcome, const Context& ctx) -> Commands {
    const View walker = ctx.world[step.actor];
    if (outcome || walker.has<Ghost>() || !walker.place().is_tile()) return {};
    Contacts bumps;
    bumps.note<Collided>(
        ctx.world.at(walker.place().position + offset(step.direction)), walker, walker,
        [](const View& other) { return other.has<BlocksWalking>() || other.has<Creature>(); });
    return bumps.tell();
  });
}

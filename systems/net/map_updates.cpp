// Tells classic clients of things that appear, move, change and go.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/net/screens.hpp"
#include "systems/staff/ghost.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

// Creatures are described as blocking or not, and that follows from these.
bool decides_sharing(const View& thing, const Tile& tile) {
  return tile.has<Creature>() && (thing.has<ProtectionZone>() || thing.has<NoSharing>());
}

// Some clients have one of its items in another layer, and how they are shown that depends on the rest.
bool is_misstacked(const Screens& screens, const Tile& tile) {
  if (!screens.dialects.misplaces_any() || !tile.has<BlocksWalking>()) return false;
  for (const View thing : tile) {
    if (screens.dialects.misplaces(screens.picture.item(thing).id)) return true;
  }
  return false;
}

bool hides_any(const Tile& tile) { return tile.has<Invisible>() || tile.has<Ghost>(); }

// Both leave out a player's own client, whose whole view moves with it.
void tell_left(Screens& screens, const View& thing, const Place& from, std::size_t index) {
  screens.update_slot(from);
  if (!from.is_tile()) return;
  const Tile tile = screens.world.at(from.position);
  if (decides_sharing(thing, tile)) return screens.resend(from.position);
  const bool is_whole = is_misstacked(screens, tile);
  screens.for_viewers(from.position, [&](Client& client, const View& viewer) {
    if (viewer.handle() == thing.handle()) return;
    is_whole ? screens.picture.send_tile(client, from.position)
             : screens.tell_removed(client, tile, index, thing);
  });
}

void tell_came(Screens& screens, const View& thing, const Place& to) {
  screens.update_slot(to);
  if (!to.is_tile()) return;
  const Tile tile = screens.world.at(to.position);
  if (decides_sharing(thing, tile)) return screens.resend(to.position);
  const std::size_t index = tile.index_of(thing).value();
  const bool is_whole = is_misstacked(screens, tile);
  screens.for_viewers(to.position, [&](Client& client, const View& viewer) {
    if (viewer.handle() == thing.handle()) return;
    is_whole ? screens.picture.send_tile(client, to.position) : screens.tell_added(client, tile, index);
  });
}

void tell_own_jump(Screens& screens, Client& client, const Moved& moved) {
  const View self = screens.world[moved.target];
  const Tile from = screens.world.at(moved.from.position);
  const std::size_t position =
      screens.picture.former_position(client.version, self, from, moved.from_index, self);
  if (moved.from.is_tile() && position < Picture::depth) {
    client.send(server::RemoveThing{{to_wire(from.position()), static_cast<std::uint8_t>(position)}});
  }
  screens.picture.send_map(client, moved.to.position);
}

// A creature's move to an adjacent tile, which clients animate.
class StepTeller {
 public:
  StepTeller(Screens& screens, const Moved& moved)
      : screens_(screens),
        moved_(moved),
        walker_(screens.world[moved.target]),
        from_(screens.world.at(moved.from.position)),
        to_(screens.world.at(moved.to.position)),
        blocks_(!lets_players_pass(to_, walker_)),
        blocked_(!lets_players_pass(from_, walker_)),
        is_same_for_all_(!hides_any(from_) && !hides_any(to_)),
        common_(positions_for(classic::versions().back(), walker_)) {}

  void tell_all() {
    for (const WatcherAt& viewer : viewers_of(screens_.world, from_.position(), to_.position())) {
      Client* client = screens_.clients.of(viewer.entity);
      if (client == nullptr) continue;
      viewer.entity == moved_.target ? tell_walker(*client) : tell_watcher(*client, viewer.position);
    }
    // A client turns the walker the way of the step by itself.
    const Position by = to_.position() - from_.position();
    const Position faced = offset(facing_after(walker_.get_or<Facing>().direction));
    if (faced == (by.x != 0 ? Position{by.x, 0, 0} : by)) {
      screens_.turned.erase(walker_);
    } else {
      screens_.turned.insert(walker_);
    }
  }

 private:
  struct Positions {
    std::size_t from;
    std::size_t to;
    bool are_held() const { return from < Picture::depth && to < Picture::depth; }
  };

  Positions positions_for(const classic::Version& version, const View& viewer) const {
    return {screens_.picture.former_position(version, viewer, from_, moved_.from_index, walker_),
            screens_.picture.stack_position(version, viewer, to_, moved_.to_index)};
  }

  void send_move(Client& client, Positions positions) {
    client.send(server::CreatureMove{{to_wire(from_.position()), static_cast<std::uint8_t>(positions.from)},
                                     to_wire(to_.position())});
    if (blocks_ != blocked_) client.send(server::CreatureBlocks{screens_.picture.id_of(walker_), blocks_});
    if (from_.size() >= Picture::depth) screens_.refill(client, from_);
  }

  void tell_watcher(Client& client, Position viewer_at) {
    const bool saw = can_see(viewer_at, from_.position()), sees = can_see(viewer_at, to_.position());
    Positions positions = common_;
    if (!is_same_for_all_ || !client.version.creatures_oldest_first) {
      const View viewer = screens_.world[client.player];
      if (!can_perceive(viewer, walker_)) return;
      positions = positions_for(client.version, viewer);
    }
    if (saw && sees && positions.are_held()) return send_move(client, positions);
    if (saw) screens_.tell_removed(client, from_, moved_.from_index, walker_);
    if (sees) screens_.tell_added(client, to_, moved_.to_index);
  }

  void tell_walker(Client& client) {
    client.hurry();
    const Positions positions =
        client.version.creatures_oldest_first ? common_ : positions_for(client.version, walker_);
    if (!positions.are_held()) return tell_own_jump(screens_, client, moved_);
    send_move(client, positions);
    const Position from = from_.position(), to = to_.position();
    Picture& picture = screens_.picture;
    if (to.y != from.y)
      picture.send_row(client, {from.x, to.y, to.z}, to.y < from.y ? Direction::north : Direction::south);
    if (to.x != from.x) picture.send_row(client, to, to.x < from.x ? Direction::west : Direction::east);
  }

  Screens& screens_;
  const Moved& moved_;
  View walker_;
  Tile from_;
  Tile to_;
  bool blocks_;
  bool blocked_;
  bool is_same_for_all_;
  Positions common_;  // for newer clients: the walker's, and all if nothing here is invisible
};

void tell_moved(Screens& screens, const Moved& moved) {
  const View thing = screens.world[moved.target];
  const Position from = moved.from.position, to = moved.to.position;
  const bool is_on_map = moved.from.is_tile() && moved.to.is_tile();
  if (is_on_map && from == to) return screens.resend(to);
  if (is_on_map && thing.has<Creature>() && from.z == to.z && distance(from, to) == 1 &&
      !is_misstacked(screens, screens.world.at(from)) && !is_misstacked(screens, screens.world.at(to))) {
    return StepTeller(screens, moved).tell_all();
  }
  tell_left(screens, thing, moved.from, moved.from_index);
  tell_came(screens, thing, moved.to);
  if (Client* own = screens.clients.of(moved.target); own != nullptr && moved.to.is_tile()) {
    tell_own_jump(screens, *own, moved);
    own->hurry();
  }
}

// For a change that may have added a thing to clients' stacks, removed it or moved it within them.
void redescribe(Screens& screens, const View& thing) {
  screens.update_slot(thing.place());
  if (thing.place().is_tile()) screens.resend(thing.place().position);
}

void tell_transformed(Screens& screens, const Transformed& change) {
  const View thing = screens.world[change.target];
  Blueprint before(change.from);
  before.overrides = thing.overrides();
  const View old_kind = screens.world.view(before);
  const Tile tile = screens.world.at(thing.place().position);
  const bool keeps_its_place = change.from_index == change.to_index &&
                               screens.picture.item(old_kind).id != 0 && screens.picture.item(thing).id != 0;
  if (keeps_its_place && !decides_sharing(thing, tile) && !decides_sharing(old_kind, tile) &&
      !is_misstacked(screens, tile)) {
    return screens.update_item(thing);
  }
  redescribe(screens, thing);
}

}  // namespace

TESSERA_SYSTEM(net_map_updates) {
  Screens& screens = Screens::of(system);

  system.observe<Spawned>([&](const Spawned& spawned, const Sight&) {
    tell_came(screens, screens.world[spawned.target], spawned.place);
  });
  system.observe<Destroyed>([&](const Destroyed& gone, const Sight&) {
    tell_left(screens, screens.world.view(gone.last), gone.from, gone.from_index);
    screens.picture.retire_id(gone.target);
  });
  system.observe<Moved>([&](const Moved& moved, const Sight&) { tell_moved(screens, moved); });
  system.observe<Transformed>(
      [&](const Transformed& change, const Sight&) { tell_transformed(screens, change); });

  on_change_of<Count, Liquid>(system, [](Screens& screens, const View& item) { screens.update_item(item); });
  on_change_of<Charges>(system, [](Screens& screens, const View& item) { screens.update_charges(item); });
  on_change_of<Item, Layer, Creature, Invisible, Ghost, ProtectionZone, NoSharing>(system, redescribe);
}

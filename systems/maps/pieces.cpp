// A group's ground covers the ground that was there, which is parked until the group goes.
// Creatures and loose things that would be left in a wall or in the void go to the nearest free tile.
#include "systems/maps/pieces.hpp"

#include <map>
#include <set>

#include "server/engine/vacating.hpp"
#include "server/prelude.hpp"
#include "server/world/groups.hpp"
#include "server/world/keeping.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/places.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/traceless.hpp"

namespace {

constexpr int coverings_max = 16;
constexpr int reach_max = 32;

// On a parked ground.
struct Covered {
  static constexpr Traits traits{.findable = true, .sealed = true};
  Position at;
  int level = 0;  // the highest was covered last
};
TESSERA_ATTRIBUTE(Covered, at, level)

bool is_ground(const View& thing) { return thing.get_or(layers::zone).order == layers::ground.order; }

View last_covered(const World& world, Position at) {
  for (int level = coverings_max - 1; level >= 0; --level) {
    if (const View ground = world.find(Covered{at, level})) return ground;
  }
  return {};
}

// The newest ground stays.
Result<> cover(Transaction& transaction, Position at) {
  const World& world = transaction.world();
  std::vector<Entity> grounds;
  for (const View thing : world.at(at)) {
    if (is_ground(thing)) grounds.push_back(thing);
  }
  for (std::size_t index = 0; index + 1 < grounds.size(); ++index) {
    const int level = last_covered(world, at).get_or(Covered{at, -1}).level + 1;
    if (level >= coverings_max) return fail("At most {} grounds can lie over a tile's own.", coverings_max);
    const Entity ground = grounds[index];
    if (auto done = transaction.run({Move{ground, parked}, Set{ground, Covered{at, level}}}); !done)
      return done;
  }
  return {};
}

Result<> uncover(Transaction& transaction, Position at, PrefabId beneath) {
  const World& world = transaction.world();
  if (const View present = world.at(at)[0]; is_ground(present)) {
    if (present.has<Flooring>() && !present.has<FromMap>()) return {};
    // The tile has a ground of its own again, as after a reset.
    while (const Entity outdated = last_covered(world, at)) {
      if (auto done = transaction.run(Destroy{outdated}); !done) return done;
    }
    return {};
  }
  if (const Entity ground = last_covered(world, at))
    return transaction.run({Unset<Covered>{ground}, Move{ground, at}});
  return beneath ? transaction.run(Spawn{beneath, at}) : Result<>();
}

bool strands(const Tile& tile, const View& thing) {
  if (!tile.has<Ground>()) return true;
  for (const View other : tile) {
    if (!other.has<BlocksWalking>() || other.handle() == thing.handle()) continue;
    if (thing.has<Creature>() || (!other.has<HasHeight>() && !other.has<Movable>())) return true;
  }
  return false;
}

bool move_to(Transaction& transaction, Entity thing, Position to) {
  const Tile tile = transaction.world().at(to);
  if (!tile.has<Ground>() || tile.has<BlocksWalking>() || leads_elsewhere(tile)) return false;
  const View mover = transaction.world()[thing];
  if (!mover.has<Creature>()) return transaction.run(Move{thing, to}).has_value();
  return check_entry(tile, mover) &&
         transaction.run(Request{Arrive{.target = thing, .to = to, .is_final = true}});
}

// In growing squares, with the sides before the corners.
bool move_near(Transaction& transaction, Entity thing, Position centre) {
  for (int reach = 0; reach <= reach_max; ++reach) {
    for (int step = 0; step <= 2 * reach; ++step) {
      const int aside = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
      for (const Position by : {Position{aside, reach}, Position{reach, aside}, Position{-reach, aside},
                                Position{aside, -reach}}) {
        if (move_to(transaction, thing, centre + by)) return true;
      }
    }
  }
  return false;
}

// On its floor, else below, else above, else at the first temple.
Result<> rescue(Transaction& transaction, Entity thing, Position from) {
  std::vector<Position> centres;
  for (int z = from.z; z <= Position::z_max; ++z) centres.push_back({from.x, from.y, z});
  for (int z = from.z - 1; z >= 0; --z) centres.push_back({from.x, from.y, z});
  for (const Town& town : transaction.world().root().get_or<Towns>().all) centres.push_back(town.temple);
  for (const Position centre : centres) {
    if (move_near(transaction, thing, centre)) return {};
  }
  return fail("There is no room for what is at {}.", from);
}

Result<> clear(Transaction& transaction, Position at, const std::set<Entity>& spared = {}) {
  const Tile tile = transaction.world().at(at);
  std::vector<Entity> stranded;
  for (const View thing : tile) {
    if ((thing.has<Creature>() || thing.has<Movable>()) && !spared.contains(thing) && strands(tile, thing))
      stranded.push_back(thing);
  }
  // The oldest first, so that they keep their order.
  for (auto thing = stranded.rbegin(); thing != stranded.rend(); ++thing) {
    if (auto done = rescue(transaction, *thing, at); !done) return done;
  }
  return {};
}

// A piece is taken out of the world, not broken, and so are the parts of any group that is Traceless.
Commands leave_no_trace(const World& world, Entity group) {
  std::set<Entity> marked;
  for (const Entity whole : dismantle(world, group).own) {
    if (marked.contains(whole) || (!world[whole].has<Piece>() && !world[whole].has<Traceless>())) continue;
    const std::vector<Entity> own = dismantle(world, whole).own;
    marked.insert(own.begin(), own.end());
  }
  if (marked.empty()) return pass;
  Commands commands;
  for (const Entity part : marked) commands.append(Set{part, Traceless{}});
  return commands;
}

struct FitIn {
  static constexpr Traits traits{.sealed = true};
  Entity group;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const std::vector<Entity> own = dismantle(world, group).own;
    std::set<Position> tiles;
    Commands marks;
    for (const Entity part : own) {
      if (world[part].place().is_tile()) tiles.insert(world[part].place().position);
      if (is_ground(world[part]) && !world[part].has<Flooring>()) marks.append(Set{part, Flooring{}});
    }
    Result<> outcome = transaction.run(std::move(marks));
    for (const Position at : tiles) outcome = outcome ? cover(transaction, at) : outcome;
    const std::set<Entity> spared(own.begin(), own.end());
    for (const Position at : tiles) outcome = outcome ? clear(transaction, at, spared) : outcome;
    return outcome;
  }
};
TESSERA_COMMAND(FitIn, group)

struct Uncover {
  static constexpr Traits traits{.sealed = true};
  Position at;
  PrefabId beneath;

  Result<> run(Transaction& transaction) const { return uncover(transaction, at, beneath); }
};
TESSERA_COMMAND(Uncover, at, beneath)

// It follows the Uncover of all the tiles, which may be where things are to go.
struct Uncovered {
  static constexpr Traits traits{.sealed = true};
  Position at;
};
TESSERA_EVENT(Uncovered, at)

}  // namespace

Result<> ClearTile::run(Transaction& transaction) const {
  return clear(transaction, at, {spared.begin(), spared.end()});
}

Result<> PlacePiece::run(Transaction& transaction) const {
  if (transaction.world().prefabs()[piece].parts.empty()) return refuse("That is no piece.");
  const Entity group = as ? as : transaction.context().new_entity();
  return transaction.run({Spawn{piece, at, group}, FitIn{group}});
}

Result<> RemovePiece::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (!world[target].has<Assembly>()) return refuse("That is no piece.");
  std::map<Position, PrefabId> floored;
  for (const Entity part : dismantle(world, target).own) {
    if (const auto* flooring = world[part].get<Flooring>();
        flooring != nullptr && world[part].place().is_tile())
      floored[world[part].place().position] = flooring->beneath;
  }
  Commands commands{Set{target, Traceless{}}, Destroy{target}};
  for (const auto& [at, beneath] : floored) commands.append(Uncover{at, beneath});
  for (const auto& [at, beneath] : floored) commands.append(ClearTile{at});
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(pieces) {
  system.on<Spawned, Assembly>([](const Spawned& made, const Context& ctx) -> Commands {
    if (ctx.world[made.target].has<FromMap>()) return {};
    return {FitIn{made.target}};
  });
  system.on<Vacate, Assembly>(
      [](const Vacate& end, const Context& ctx) { return leave_no_trace(ctx.world, end.target); });
  system.on<Destroyed, Flooring>(
      [](const Destroyed& gone, const Flooring& flooring, const Context&) -> Commands {
        if (!gone.from.is_tile()) return {};
        return {Uncover{gone.from.position, flooring.beneath}, Emit{Uncovered{gone.from.position}}};
      });
  system.on<Uncovered>(
      [](const Uncovered& tile, const Context&) -> Commands { return {ClearTile{tile.at}}; });
}

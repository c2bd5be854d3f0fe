#include "systems/ways/ways.hpp"

#include "systems/items/item.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/direction.hpp"
#include "systems/movement/landings.hpp"
#include "systems/ways/marks.hpp"

namespace tessera {
namespace {

using Kind = Way::Kind;

// With no number, a lock has no key, and a level or quest door admits nobody.
bool opens_for_somebody(const View& door) {
  if (door.get_or<Action>().id != 0) return true;
  if (door.has<LevelDoor>() || door.has<QuestDoor>()) return false;
  return door.get_or<Door>().state != DoorState::locked || door.has<OpensUnnumbered>();
}

// What it takes to step onto the tile, and with which thing.
std::optional<std::pair<Kind, Entity>> entry_to(const Tile& tile) {
  std::pair<Kind, Entity> entry;
  bool is_shut = !tile.has<Ground>(), is_scripted = false;
  for (const View thing : tile) {
    if (const auto* way = thing.get<ScriptedWay>(); way != nullptr && !way->to) is_scripted = true;
    if (!thing.has<BlocksWalking>()) continue;
    if (thing.has<Movable>()) {
      entry = {Kind::obstacle, thing};
    } else if (thing.has<Door>() && opens_for_somebody(thing)) {
      if (entry.first == Kind::step) entry = {Kind::door, thing};
    } else {
      is_shut = true;
    }
  }
  if (!is_shut) return entry;
  return is_scripted ? std::optional(std::pair(Kind::script, Entity())) : std::nullopt;
}

bool opens_a_hole(const World& world, const View& thing) {
  const auto* diggable = thing.get<Diggable>();
  return diggable != nullptr &&
         std::ranges::count(world.view(diggable->into).get_or<FloorChange>().ways, FloorWay::down) > 0;
}

}  // namespace

Ways::Spot Ways::examine(const Tile& tile) const {
  const Position at = tile.position();
  Spot found;
  if (const auto entry = entry_to(tile)) {
    found.entry = Way{entry->first, at, end_of_chain(world_, at), entry->second};
    const View leader = tile.has<FloorChange>() ? tile.find<FloorChange>() : tile.find<Teleport>();
    const bool is_idle = leader.has<Teleport>() && !leader.get<Teleport>()->destination;
    if (found.entry->to == at && !is_idle) found.dead_end = leader;
  }
  for (const View thing : tile) {
    const auto add = [&](Kind kind, std::optional<Position> landing) {
      if (!landing || world_.at(*landing).empty()) {
        found.dead_end = thing;
      } else {
        found.uses.push_back({kind, at, end_of_chain(world_, *landing), thing});
      }
    };
    if (thing.has<Ladder>()) add(Kind::use, landing_above(world_, at));
    if (thing.has<RopeSpot>()) add(Kind::rope, landing_above(world_, at));
    if (thing.has<Grate>()) add(Kind::use, at + Position{0, 0, 1});
    if (opens_a_hole(world_, thing)) add(Kind::dig, landing_below(world_, at));
    if (const auto to = thing.get_or<ScriptedWay>().to) add(Kind::script, to);
  }
  return found;
}

const Ways::Spot& Ways::spot(Position at) {
  static const Spot nothing;
  if (const auto known = spots_.find(at); known != spots_.end()) return known->second;
  const Tile tile = world_.at(at);
  return tile.empty() ? nothing : spots_.emplace(at, examine(tile)).first->second;
}

bool Ways::is_floor(Position at) {
  const auto& entry = spot(at).entry;
  return entry && entry->to == at;
}

std::vector<Way> Ways::from(Position start) {
  std::vector<Way> all = spot(start).uses;
  for (const Direction direction : directions) {
    const Position next = start + offset(direction);
    std::ranges::copy(spot(next).uses, std::back_inserter(all));
    if (const auto entry = spot(after_climbing(world_, start, next)).entry)
      all.emplace_back(*entry).via = next;
  }
  return all;
}

}  // namespace tessera

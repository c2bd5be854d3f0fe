// A door's states have consecutive ids: locked, if it has a lock, then closed, then open.
#include <set>

#include "systems/maps/tfs/stock_types.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera::tfs {
namespace {

bool is_door(const StockTypes& items, int id) {
  if (!items[id].prefab()) return false;
  if (items.types.by_id[id].is_door) return true;
  const std::string name = items.name(id);
  return (name.starts_with("closed ") || name.starts_with("open ")) &&
         (name.ends_with(" door") || name.ends_with(" gate"));
}

// The open doors that scripts watch.
struct Watched {
  std::set<int> for_level;
  std::set<int> for_quest;
  std::set<int> to_shut;

  explicit Watched(const StepScripts& scripts) {
    for (const auto& [name, hooks] : scripts) {
      if (name.find("door") == std::string::npos) continue;
      to_shut.insert(hooks.step_out.begin(), hooks.step_out.end());
      if (name.find("level") != std::string::npos)
        for_level.insert(hooks.step_in.begin(), hooks.step_in.end());
      if (name.find("quest") != std::string::npos)
        for_quest.insert(hooks.step_in.begin(), hooks.step_in.end());
    }
  }
};

// Empty for a door that anybody may open.
Attribute guard_of(const View& closed, int open, const Watched& watched) {
  if (watched.for_quest.contains(open)) return QuestDoor{};
  if (watched.for_level.contains(open) || closed.has<LevelDoor>()) return closed.get_or<LevelDoor>();
  return watched.to_shut.contains(open) ? Attribute(QuestDoor{}) : Attribute();
}

void remove_level(const StockTypes& items, int id) {
  Attributes attributes = items.pack.prefabs()[items[id].prefab()].attributes;
  attributes.erase(type_of<LevelDoor>());
  items.pack.prefabs().define(items[id].prefab(), std::move(attributes));
}

}  // namespace

void mark_doors(const StockTypes& items, const StepScripts& scripts) {
  const Watched watched(scripts);
  items.types.has_old_scripts = watched.for_quest.empty();
  const auto is_shut = [&](int id) { return is_door(items, id) && items[id].has<BlocksWalking>(); };
  for (int open = 1; open < items.end(); ++open) {
    const int closed = open - 1, locked = open - 2;
    if (items[open].has<BlocksWalking>() || !items[closed].has<BlocksWalking>()) continue;
    if (!is_door(items, open) || !is_door(items, closed)) continue;

    const Attribute guard = guard_of(items[closed], open, watched);
    Door door{.closed = items[closed].prefab(), .open = items[open].prefab()};
    if (guard.has_value()) {
      remove_level(items, closed);
      for (const int id : {closed, open}) items.amend(id, guard);
      if (guard.get<LevelDoor>() != nullptr) items.types.has_level_doors = true;
    } else if (is_shut(locked) && items.name(locked) == items.name(closed)) {
      door.locked = items[locked].prefab();
      door.state = DoorState::locked;
      items.amend(locked, door);
      if (items.types.has_old_scripts) items.amend(locked, OpensUnnumbered{});
    }
    door.state = DoorState::closed;
    items.amend(closed, door);
    door.state = DoorState::open;
    items.amend(open, door);
  }
}

}  // namespace tessera::tfs

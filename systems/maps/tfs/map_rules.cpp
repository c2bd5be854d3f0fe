// What a map's action ids and unique ids mean to TFS's stock scripts: quest chests, hidden holes, level
// doors.
#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/map_items.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {
namespace {

constexpr int sand_hole_action = 100;
constexpr int pick_hole_action = 105;
constexpr std::array quest_chest_actions{2000, 2001};

}  // namespace

void MapItems::add_rules(Blueprint& thing) const {
  const View item(thing, prefabs_);
  const int action = item.get_or<Action>().id;
  const int unique = item.get_or<Unique>().id;
  if (action == 0 && unique == 0) return;
  const std::string name = lower_case(item.get_or<Name>().text);

  if (item.has<Container>() && unique != 0) {
    const bool is_marked = std::ranges::count(quest_chest_actions, action) > 0;
    if (thing.children.empty() && (is_marked || name == "chest")) {
      // An empty one's unique id is its reward, and its action id is that of a key.
      const View reward({}, prefabs_.find(item_prefab_name(unique)).value_or(PrefabId{}), prefabs_);
      if (!reward.has<Portable>()) return;
      Blueprint& made = thing.children.emplace_back(reward.prefab());
      if (reward.has<Key>() && action != 0 && !is_marked) made.overrides.set(Action{action});
    } else if (!is_marked) {
      return;
    }
    thing.overrides.set(QuestChest{unique});
  } else if (const auto hole = types_.hidden_holes.find(name); hole != types_.hidden_holes.end()) {
    const bool is_sand = name == "sand";
    const bool is_marked =
        is_sand ? action == sand_hole_action : action == pick_hole_action || types_.has_old_scripts;
    if (is_marked && item.has<Ground>())
      thing.overrides.set(Diggable{hole->second, is_sand ? DiggingTool::shovel : DiggingTool::pick});
  } else if (const auto* door = item.get<Door>();
             door != nullptr && !door->locked && !types_.has_level_doors) {
    const std::int64_t level = LevelDoor{}.level_for(action);
    if (level > 0 && level < LevelDoor{}.base) thing.overrides.set(LevelDoor{});
  }
}

}  // namespace tessera::tfs

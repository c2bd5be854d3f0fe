// Tells coins, tools, lamps, holes and rope spots by their names, and by what they turn into.
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/maps/tfs/stock_types.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera::tfs {
namespace {

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

template <class A>
bool any_has(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    if (items[id].has<A>()) return true;
  }
  return false;
}

void mark_coins(const StockTypes& items) {
  if (any_has<Coin>(items)) return;
  std::map<std::string, int> values{{"gold coin", 1}, {"platinum coin", 100}, {"crystal coin", 10'000}};
  for (int id = 0; id < items.end(); ++id) {
    if (!items[id].has<Stackable>()) continue;
    if (const auto coin = values.extract(items.name(id))) items.amend(id, Coin{coin.mapped()});
  }
}

void mark_tool(const StockTypes& items, int id, std::string_view kind) {
  if (kind == "rope") items.amend(id, Rope{});
  if (kind == "shovel") items.amend(id, Digs{DiggingTool::shovel});
  if (kind == "pick") items.amend(id, Digs{DiggingTool::pick});
}

void mark_tools_by_name(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    if (!items[id].has<Tool>() || !items[id].has<Portable>()) continue;
    // An elvenhair rope is a rope, but a lock pick is no pick.
    const std::string name = items.name(id);
    mark_tool(items, id, name.ends_with(" pick") ? name : name.substr(name.rfind(' ') + 1));
  }
}

void mark_tools_by_script(const StockTypes& items, const XmlFile& actions) {
  int ids_left = 1'000'000;  // bounds the work that a few bytes of ranges can ask for
  for (const Tag action : children_named(actions.root(), "action")) {
    if (!text_of(action, "itemid") && !text_of(action, "fromid")) continue;
    const std::string kind = Path(script_of(action)).stem().string();
    const bool is_far = actions.flag(action, "allowfaruse").value_or(false);
    for (const auto [first, last] : id_ranges(actions, action, "itemid")) {
      for (int id = first; id <= last && --ids_left > 0; ++id) {
        if (!items[id].has<Tool>()) continue;
        mark_tool(items, id, kind);
        if (is_far) items.amend(id, Tool{.is_far = true});
      }
    }
  }
}

// A lamp that keeps its time is lit by turning into the next id. A ring's active type may lack its slot.
void mark_timed(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    if (const auto* worn = items[id].get<WhenWorn>()) {
      const auto* slot = items[id].get<Wearable>();
      if (slot != nullptr) items.pack.prefabs().amend(worn->becomes, Wearable{*slot});
    } else if (items[id].has<KeepsTime>() && items[id].has<Portable>()) {
      const View lit = items[id + 1];
      if (!lit.has<Decays>() || lit.has<KeepsTime>() || !items.name(id + 1).ends_with(items.name(id)))
        continue;
      items.amend(id, "lever", {{"flipped", id + 1}});
      items.amend(id + 1, "lever", {{"flipped", id}});
    }
  }
}

// A hole decays into its cover. Where that is plain ground, only some tiles of the map have a hole under
// them.
void mark_holes(const StockTypes& items) {
  for (int hole = 0; hole < items.end(); ++hole) {
    if (!items[hole].has<FloorChange>() || !items.name(hole).ends_with("hole")) continue;
    const View closed({}, items[hole].get_or<Decays>().into, items.pack.prefabs());
    const int cover = closed.prefab() ? closed.get_or<Item>().id : hole - 1;
    const std::string name = items.name(cover);
    if (name.ends_with(" pile") || (closed.prefab() && cover == hole - 1)) {
      if (!items[cover].has<Diggable>()) items.amend(cover, Diggable{items[hole].prefab()});
    } else if (closed.has<Ground>()) {
      items.types.hidden_holes.try_emplace(name, items[hole].prefab());
    }
  }
}

void mark_rope_spots(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    if (items[id].has<Movable>() || items[id].has<BlocksWalking>()) continue;
    const std::string text = items[id].get_or<Description>().text;
    if (mentions(text, "hole in the ceiling") || mentions(text, "your rope") || items.name(id) == "rope spot")
      items.amend(id, RopeSpot{});
  }
  if (any_has<RopeSpot>(items)) return;
  // The oldest packs name it for the hole above.
  for (int id = 0; id < items.end(); ++id) {
    const View item = items[id];
    if (item.has<Ground>() && !item.has<FloorChange>() && !item.has<BlocksPaths>() &&
        items.name(id) == "hole")
      items.amend(id, RopeSpot{});
  }
}

}  // namespace

void mark_items(const StockTypes& items, const std::optional<XmlFile>& actions) {
  mark_coins(items);
  mark_tools_by_name(items);
  if (actions) mark_tools_by_script(items, *actions);
  mark_timed(items);
  mark_holes(items);
  mark_rope_spots(items);
}

}  // namespace tessera::tfs

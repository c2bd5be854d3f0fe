// Tells ladders, grates, levers and floor switches by what the data files say, since no Lua is run.
#include <set>

#include "server/content/prefab_files.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/item_types.hpp"
#include "systems/maps/tfs/stock_mail.hpp"
#include "systems/maps/tfs/stock_types.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera::tfs {
namespace {

// In lower case, of a thing that stays where it is and does nothing yet; of any other, nothing.
std::string fixture_name(const StockTypes& items, int id) {
  const View item = items[id];
  if (item.has<Ground>() || item.has<Movable>() || item.has<FloorChange>() || item.has<BlocksWalking>())
    return {};
  return items.name(id);
}

void mark_ways(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    const std::string name = fixture_name(items, id);
    const bool is_ladder = name == "ladder" || name == "rope-ladder" || name == "rope ladder";
    // One that is not drawn with the walls is mere decoration.
    if (is_ladder && items[id].has<Layer>()) items.amend(id, Ladder{});
    if (name == "sewer grate" || name == "grate") items.amend(id, Grate{});
  }
}

// A run of ids with one name is a row of pairs. In a run of odd length they cannot be told.
void mark_levers(const StockTypes& items) {
  for (int first = 0, end = 1; first < items.end(); first = end++) {
    const std::string name = fixture_name(items, first);
    if (name != "lever" && name != "switch") continue;
    while (fixture_name(items, end) == name) ++end;
    if ((end - first) % 2 != 0) continue;
    for (int id = first; id < end; id += 2) {
      items.amend(id, "lever", {{"flipped", id + 1}});
      items.amend(id + 1, "lever", {{"flipped", id}});
    }
  }
}

// A floor switch is a ground that one script hears of only when it is stepped on, with a ground
// of the same name that the script hears of only when it is left.
void mark_switches(const StockTypes& items, const StepScripts& scripts) {
  const auto grounds_only_in = [&](std::vector<int> ids, const std::vector<int>& others) {
    const std::set<int> excluded(others.begin(), others.end());
    std::erase_if(ids, [&](int id) { return !items[id].has<Ground>() || excluded.contains(id); });
    return ids;
  };
  for (const auto& [script, hooks] : scripts) {
    const std::vector<int> released = grounds_only_in(hooks.step_in, hooks.step_out);
    const std::vector<int> pressed = grounds_only_in(hooks.step_out, hooks.step_in);
    if (released.size() != pressed.size()) continue;
    for (std::size_t index = 0; index < released.size(); ++index) {
      const int up = released[index];
      const int down = pressed[index];
      if (items.name(up) != items.name(down)) continue;
      for (const int id : {up, down})
        items.amend(id, "pressure_switch", {{"pressed", down}, {"released", up}});
    }
  }
}

StepScripts read_hooks(const XmlFile& file) {
  StepScripts scripts;
  for (const Tag hook : children_named(file.root(), "movevent")) {
    // TFS 0.3 and 0.4 say `type` where the others say `event`.
    const std::string event = lower_case(text_of(hook, "type").value_or(text_of(hook, "event").value_or("")));
    if ((event != "stepin" && event != "stepout") || !text_of(hook, "itemid")) continue;
    StepHooks& hooks = scripts[script_of(hook)];
    for (const auto [first, last] : id_ranges(file, hook, "itemid")) {
      if (first == last) (event == "stepin" ? hooks.step_in : hooks.step_out).push_back(first);
    }
  }
  return scripts;
}

}  // namespace

void StockTypes::amend(int id, std::string_view attribute,
                       std::initializer_list<std::pair<std::string_view, int>> fields) const {
  if (find_type(Role::attribute, attribute) == nullptr) return;
  Value entry = Value::map();
  entry.key = attribute;
  for (const auto& [field, item] : fields) entry.set(field, Value::of_text(item_prefab_name(item)));
  Reading reading(pack.faults, pack.folder.string(), &pack.prefabs(), item_prefab_name(id));
  if (auto read = read_attribute(entry, {}, reading)) amend(id, std::move(*read));
}

void add_stock_rules(Pack& pack, const Path& folder, ItemTypes& types, const VocationNames& vocations) {
  const StockTypes items(pack, types);
  const auto movements = XmlFile::find(pack.faults, folder, "movements/movements.xml", "movements");
  const StepScripts scripts = movements ? read_hooks(*movements) : StepScripts();
  mark_ways(items);
  mark_levers(items);
  mark_switches(items, scripts);
  mark_doors(items, scripts);
  mark_items(items, XmlFile::find(pack.faults, folder, "actions/actions.xml", "actions"));
  mark_supplies(items, vocations);
  mark_mail(items);
  if (movements) read_gear_requirements(items, *movements, vocations);
  read_weapons(items, XmlFile::find(pack.faults, folder, "weapons/weapons.xml", "weapons"), vocations);
}

void define_stock_prefabs(Pack& pack, ItemTypes& types) {
  const StockTypes items(pack, types);
  const auto define = [&](std::string_view name, const auto& fits) {
    int id = 0;
    while (id < items.end() && !fits(id)) ++id;
    if (id == items.end() || pack.prefabs().find(name)) return;
    Attributes attributes = pack.prefabs()[items[id].prefab()].attributes;
    pack.prefabs().define(pack.prefabs().declare(name), std::move(attributes));
  };
  define("depot chest",
         [&](int id) { return items[id].has<Container>() && items.name(id) == "depot chest"; });
  define_mail_prefabs(items);
  define("splash", [&](int id) { return items[id].has<Splash>() && items[id].has<Decays>(); });
}

}  // namespace tessera::tfs

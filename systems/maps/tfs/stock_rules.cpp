// Tells ladders, grates, levers and floor switches by what the data files say, since no Lua is run.
#include <set>

#include "server/base/text.hpp"
#include "server/content/prefab_files.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/item_types.hpp"
#include "systems/maps/tfs/xml_file.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {
namespace {

class StockRules {
 public:
  StockRules(Pack& pack, const ItemTypes& types) : pack_(pack), types_(types) {}

  void mark_ways() {
    for (int id = 0; id < id_count(); ++id) {
      const std::string name = fixture_name(id);
      const bool is_ladder = name == "ladder" || name == "rope-ladder" || name == "rope ladder";
      // One that is not drawn with the walls is mere decoration.
      if (is_ladder && type(id).has<Layer>()) pack_.prefabs().amend(type(id).prefab(), Ladder{});
      if (name == "sewer grate" || name == "grate") pack_.prefabs().amend(type(id).prefab(), Grate{});
    }
  }

  // A run of ids with one name is a row of pairs. In a run of odd length they cannot be told.
  void mark_levers() {
    for (int first = 0, end = 1; first < id_count(); first = end++) {
      const std::string name = fixture_name(first);
      if (name != "lever" && name != "switch") continue;
      while (end < id_count() && fixture_name(end) == name) ++end;
      if ((end - first) % 2 != 0) continue;
      for (int id = first; id < end; id += 2) {
        set_by_name(id, "lever", {{"flipped", id + 1}});
        set_by_name(id + 1, "lever", {{"flipped", id}});
      }
    }
  }

  // A floor switch is a ground that one script hears of only when it is stepped on, with a ground
  // of the same name that the script hears of only when it is left.
  void mark_switches(const XmlFile& movements) {
    for (const auto& [script, hooks] : read_hooks(movements)) {
      const std::vector<int> released = grounds_only_in(hooks.step_in, hooks.step_out);
      const std::vector<int> pressed = grounds_only_in(hooks.step_out, hooks.step_in);
      if (released.size() != pressed.size()) continue;
      for (std::size_t index = 0; index < released.size(); ++index) {
        const int up = released[index];
        const int down = pressed[index];
        if (type(up).get_or<Name>().text != type(down).get_or<Name>().text) continue;
        for (const int id : {up, down})
          set_by_name(id, "pressure_switch", {{"pressed", down}, {"released", up}});
      }
    }
  }

 private:
  struct Hooks {
    std::vector<int> step_in;
    std::vector<int> step_out;
  };

  int id_count() const { return static_cast<int>(types_.by_id.size()); }
  View type(int id) const { return {{}, types_.by_id.at(id).prefab, pack_.prefabs()}; }

  // In lower case, of a thing that stays where it is and does nothing yet; of any other, nothing.
  std::string fixture_name(int id) const {
    const View item = type(id);
    if (item.has<Ground>() || item.has<Movable>() || item.has<FloorChange>() || item.has<BlocksWalking>())
      return {};
    return lower_case(item.get_or<Name>().text);
  }

  static std::map<std::string_view, Hooks> read_hooks(const XmlFile& file) {
    std::map<std::string_view, Hooks> by_script;
    for (const Element hook : children_named(file.root(), "movevent")) {
      // TFS 0.3 and 0.4 say `type` and `value` where the others say `event` and `script`.
      const auto either = [hook](std::string_view one, std::string_view other) {
        return text_of(hook, one).value_or(text_of(hook, other).value_or(""));
      };
      const std::string event = lower_case(either("type", "event"));
      if ((event != "stepin" && event != "stepout") || !text_of(hook, "itemid")) continue;
      Hooks& hooks = by_script[either("script", "value")];
      for (const auto [first, last] : id_ranges(file, hook, "itemid")) {
        if (first == last) (event == "stepin" ? hooks.step_in : hooks.step_out).push_back(first);
      }
    }
    return by_script;
  }

  std::vector<int> grounds_only_in(std::vector<int> ids, const std::vector<int>& others) const {
    const std::set<int> excluded(others.begin(), others.end());
    std::erase_if(ids, [&](int id) { return !type(id).has<Ground>() || excluded.contains(id); });
    return ids;
  }

  // These attributes are private to their systems, which a build may lack. Each field names an item.
  void set_by_name(int id, std::string_view name,
                   std::initializer_list<std::pair<std::string_view, int>> fields) {
    if (find_type(Role::attribute, name) == nullptr) return;
    Value entry = Value::map();
    entry.key = name;
    for (const auto& [field, item] : fields) entry.set(field, Value::of_text(item_prefab_name(item)));
    Reading reading(pack_.faults, pack_.folder.string(), &pack_.prefabs(), item_prefab_name(id));
    if (auto attribute = read_attribute(entry, {}, reading)) {
      pack_.prefabs().amend(type(id).prefab(), std::move(*attribute));
    }
  }

  Pack& pack_;
  const ItemTypes& types_;
};

}  // namespace

void add_stock_rules(Pack& pack, const Path& folder, const ItemTypes& types) {
  StockRules rules(pack, types);
  rules.mark_ways();
  rules.mark_levers();
  if (const auto path = locate(pack.faults, folder, "movements/movements.xml")) {
    if (const auto movements = XmlFile::read(pack.faults, *path, "movements"))
      rules.mark_switches(*movements);
  }
}

}  // namespace tessera::tfs

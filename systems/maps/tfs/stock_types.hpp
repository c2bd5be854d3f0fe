// The item types of a pack, while the rules that TFS leaves to its scripts are worked out from them.
#pragma once

#include "server/base/text.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/vocations.hpp"
#include "systems/maps/tfs/xml_file.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {

class StockTypes {
 public:
  StockTypes(Pack& pack, ItemTypes& types) : pack(pack), types(types) {
    while (end_ > 0 && !types.by_id[end_ - 1].prefab) --end_;
  }

  Pack& pack;
  ItemTypes& types;

  // One more than the highest id.
  int end() const { return end_; }
  // With no attributes, for an id that is none. It is good until that type is amended.
  View operator[](int id) const {
    return {{}, id >= 0 && id < end_ ? types.by_id[id].prefab : PrefabId{}, pack.prefabs()};
  }
  std::string name(int id) const { return lower_case((*this)[id].get_or<Name>().text); }

  void amend(int id, Attribute attribute) const {
    if (const PrefabId prefab = (*this)[id].prefab()) pack.prefabs().amend(prefab, std::move(attribute));
  }
  // For attributes that are private to their systems, which a build may lack. Each field names an item.
  void amend(int id, std::string_view attribute,
             std::initializer_list<std::pair<std::string_view, int>> fields) const;

 private:
  int end_ = static_cast<int>(types.by_id.size());
};

// What movements.xml hands to one script.
struct StepHooks {
  std::vector<int> step_in;
  std::vector<int> step_out;
};
using StepScripts = std::map<std::string, StepHooks>;  // by name, in lower case

// In lower case. TFS 0.3 and 0.4 say `value` where the others say `script`.
inline std::string script_of(Tag hook) {
  return lower_case(text_of(hook, "script").value_or(text_of(hook, "value").value_or("")));
}

void mark_doors(const StockTypes& items, const StepScripts& scripts);
// Coins, tools, lamps, holes and rope spots.
void mark_items(const StockTypes& items, const std::optional<XmlFile>& actions);
// Food, potions, training statues and the amulet of loss.
void mark_supplies(const StockTypes& items, const VocationNames& vocations);

void read_gear_requirements(const StockTypes& items, const XmlFile& movements,
                            const VocationNames& vocations);
void read_weapons(const StockTypes& items, const std::optional<XmlFile>& weapons,
                  const VocationNames& vocations);

}  // namespace tessera::tfs

// Tells ladders and grates by what the data files say, since no Lua is run.
#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/item_types.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {

void add_stock_rules(Pack& pack, const Path&, const ItemTypes& types) {
  for (const ItemType& type : types.by_id) {
    const View item({}, type.prefab, pack.prefabs());
    if (!item.has<Name>() || item.has<Ground>() || item.has<Movable>() || item.has<FloorChange>()) continue;
    const std::string name = lower_case(item.get<Name>()->text);
    if ((name == "ladder" || name == "rope-ladder") && item.has<Layer>())
      pack.prefabs().amend(type.prefab, Ladder{});
    if (name == "sewer grate" || name == "grate") pack.prefabs().amend(type.prefab, Grate{});
  }
}

}  // namespace tessera::tfs

#include "systems/market/wares.hpp"

#include "server/engine/events.hpp"
#include "systems/components/inventory.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/market/market.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

bool is_ware(const Prefabs& prefabs, PrefabId prefab) {
  const View type({}, prefab, prefabs);
  const auto* name = type.get<Name>();
  if (!type.has<Portable>() || !type.has<Movable>() || name == nullptr || name->text.empty()) return false;
  if (const auto* inventory = type.get<Inventory>(); inventory != nullptr && !inventory->starts_with.empty())
    return false;
  return type.get_or<Item>().shown_as() != 0 && !type.has<Coin>() && !type.has<Decays>() &&
         !type.has<Unique>() && !type.has<Unmarketable>() && prefabs[prefab].children.empty() &&
         prefabs[prefab].parts.empty();
}

std::map<int, PrefabId> wares_by_client_id(const Prefabs& prefabs) {
  std::map<int, PrefabId> wares;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (is_ware(prefabs, id)) wares.try_emplace(View({}, id, prefabs).get_or<Item>().shown_as(), id);
  }
  return wares;
}

bool is_as_new(const World& world, const View& item) {
  const Prefabs& prefabs = world.prefabs();
  const View type({}, item.prefab(), prefabs);
  const auto is_as_made = [&](const Attribute& own) {
    const Type* kind = own.type();
    if (!kind->traits.saved || kind == &type_of<Count>() || kind == &type_of<Initialised>()) return true;
    if (kind == &type_of<Liquid>()) return item.get_or<Liquid>().fluid == type.get_or<Liquid>().fluid;
    if (kind == &type_of<Charges>()) return item.get_or<Charges>().number == type.get_or<Charges>().number;
    const Attribute* made = type.find(*kind);
    if (made == nullptr || !own.has_value()) return made == nullptr && !own.has_value();
    return own.write(&prefabs).to_string() == made->write(&prefabs).to_string();
  };
  return item.children().empty() && (item.is_plain() || std::ranges::all_of(item.overrides(), is_as_made));
}

std::vector<Entity> stored_by(const World& world, Entity character) {
  std::vector<Entity> items;
  const auto add_contents = [&](const View& holder) {
    items.insert(items.end(), holder.children().begin(), holder.children().end());
  };
  add_contents(world.slot(character, inbox_slot));
  add_contents(world.slot(character, depot_slot));
  for (std::size_t next = 0; next < items.size(); ++next) add_contents(world[items[next]]);
  return items;
}

}  // namespace tessera

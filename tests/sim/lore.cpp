#include "tests/sim/lore.hpp"

#include "server/world/storage.hpp"
#include "systems/items/item.hpp"

namespace tessera::sim {
namespace {

// By name, since some are private to their rules.
constexpr std::array fixture_attributes{
    "container",   "depot_locker", "diggable", "door",      "floor_change", "grate",           "hook",
    "inscription", "ladder",       "lever",    "rope_spot", "rotatable",    "pressure_switch", "teleport"};

bool has(const View& thing, const char* attribute) {
  const Type* type = find_type(Role::attribute, attribute);
  return type != nullptr && thing.find(*type) != nullptr;
}

}  // namespace

Lore::Lore(const World& world) {
  for (PrefabId id; world.prefabs().contains(id); ++id.index) {
    const View type({}, id, world.prefabs());
    const std::size_t shown = type.get_or<Item>().shown_as();
    if (shown == 0) continue;
    kinds.resize(std::max(kinds.size(), shown + 1));
    kinds[shown] = {.is_movable = type.has<Movable>(),
                    .is_container = type.has<Container>() || type.has<DepotLocker>(),
                    .is_tool = has(type, "tool"),
                    .is_fixture = std::ranges::any_of(fixture_attributes,
                                                      [&](const char* name) { return has(type, name); })};
    if (type.has<Portable>())
      gifts.insert(gifts.end(), type.has<Container>() || type.has<Stackable>() ? 3 : 1, id);
  }
  Storage::of(world).map().for_each_position([&](Position position) {
    for (const View thing : world.at(position)) {
      if (of(thing.get_or<Item>().shown_as()).is_fixture) venues.push_back(position);
    }
  });
  std::ranges::sort(venues);
}

}  // namespace tessera::sim

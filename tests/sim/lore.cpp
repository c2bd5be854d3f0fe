#include "tests/sim/lore.hpp"

#include <map>

#include "server/world/storage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/magic/spells.hpp"
#include "systems/mail/mail.hpp"
#include "systems/market/wares.hpp"
#include "systems/monsters/brain.hpp"

namespace tessera::sim {
namespace {

// By name, since some are private to their rules.
constexpr std::array fixture_attributes{
    "container",    "depot_locker", "diggable", "door",      "floor_change", "grate",           "hook",
    "fluid_source", "ladder",       "lever",    "rope_spot", "rotatable",    "pressure_switch", "teleport"};

bool has(const View& thing, const char* attribute) {
  const Type* type = find_type(Role::attribute, attribute);
  return type != nullptr && thing.find(*type) != nullptr;
}

}  // namespace

Lore::Lore(const World& world) {
  for (PrefabId id; world.prefabs().contains(id); ++id.index) {
    const View type({}, id, world.prefabs());
    if (type.has<Brain>() && type.get_or<Creature>().kind == CreatureKind::monster && type.has<Outfit>())
      monsters.push_back(id);
    if (const auto* spell = type.get<Spell>(); spell != nullptr && !spell->words.empty()) {
      spells.push_back(id);
      words.push_back(spell->words);
    }
    const std::size_t shown = type.get_or<Item>().shown_as();
    if (shown == 0) continue;
    kinds.resize(std::max(kinds.size(), shown + 1));
    kinds[shown] = {.is_movable = type.has<Movable>(),
                    .is_container = type.has<Container>() || type.has<DepotLocker>(),
                    .is_tool = has(type, "tool"),
                    .is_writable = has(type, "writable"),
                    .is_fixture = std::ranges::any_of(fixture_attributes,
                                                      [&](const char* name) { return has(type, name); })};
    if (!type.has<Portable>()) continue;
    const bool is_useful =
        type.has<Container>() || type.has<Stackable>() || type.has<Vessel>() || kinds[shown].is_writable;
    gifts.insert(gifts.end(), is_useful ? 3 : 1, id);
  }

  std::map<PrefabId, std::vector<Position>> fixtures;
  Storage::of(world).map().for_each_position([&](Position position) {
    for (const View thing : world.at(position)) {
      if (thing.has<DepotLocker>()) lockers.push_back(position);
      if (thing.has<Mailbox>()) mailboxes.push_back(position);
      if (of(thing.get_or<Item>().shown_as()).is_fixture) fixtures[thing.prefab()].push_back(position);
    }
  });
  std::ranges::sort(lockers);
  std::ranges::sort(mailboxes);
  for (const bool stacks : {true, false}) {
    const auto ware = std::ranges::find_if(gifts, [&](PrefabId gift) {
      return is_ware(world.prefabs(), gift) && world.view(gift).has<Stackable>() == stacks;
    });
    if (ware != gifts.end()) wares.push_back(*ware);
  }
  for (auto& [prefab, positions] : fixtures) {
    std::ranges::sort(positions);
    venues.insert(venues.end(), world.view(prefab).has<DepotLocker>() ? 5 : 1, positions);
  }
}

}  // namespace tessera::sim

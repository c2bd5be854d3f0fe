// The prefab "player", which TFS keeps in its database and its web site, not in its data/ folder.
#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/loot.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/creature_types.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/script_values.hpp"

namespace tessera::tfs {
namespace {

// The fresh one of most versions, or else the first.
PrefabId human_corpse(const Prefabs& prefabs) {
  const auto fits = [&](PrefabId id) {
    const View type({}, id, prefabs);
    return type.has<Container>() && lower_case(type.get_or<Name>().text) == "dead human";
  };
  if (const auto usual = prefabs.find(item_prefab_name(3058)); usual && fits(*usual)) return *usual;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (fits(id)) return id;
  }
  return {};
}

Attributes newcomer(const Prefabs& prefabs) {
  Attributes attributes =
      entity(Creature{CreatureKind::player}, layers::creature, Health{150, 150}, Mana{55, 55}, Level{},
             Capacity{400}, Outfit{.look = 128, .head = 78, .body = 69, .legs = 58, .feet = 76}, Facing{})
          .overrides;
  if (const PrefabId corpse = human_corpse(prefabs)) attributes.set(Corpse{corpse});
  return attributes;
}

// Leather armour, and a backpack full of gold.
std::vector<Blueprint> test_equipment(Pack& pack) {
  constexpr int backpack = 1988;
  constexpr int gold_coin = 2148;
  constexpr std::array<std::pair<std::uint8_t, int>, 5> worn{
      {{1, 2461}, {3, backpack}, {4, 2467}, {7, 2649}, {8, 2643}}};
  const auto item = [&](int id) {
    const auto prefab = pack.prefabs().find(item_prefab_name(id));
    if (!prefab) {
      pack.faults.warning(
          pack.folder.string(), 0,
          fmt::format("the test character goes without item {}, which is not in items.otb.", id));
    }
    return prefab;
  };
  std::vector<Blueprint> equipment;
  for (const auto& [slot, id] : worn) {
    const auto prefab = item(id);
    if (!prefab) continue;
    Blueprint& piece = equipment.emplace_back(*prefab);
    piece.slot = slot;
    if (id != backpack) continue;
    if (const auto gold = item(gold_coin)) piece.children.assign(20, entity(*gold, Count{100}));
  }
  return equipment;
}

}  // namespace

void define_player(Pack& pack) {
  Prefabs& prefabs = pack.prefabs();
  if (!prefabs.find("player")) prefabs.define(prefabs.declare("player"), newcomer(prefabs));
  if (!pack.settings.get<TfsSettings>().test_character) return;

  // A knight who cannot be killed within a load test.
  const PrefabId player = prefabs.declare("player");
  Attributes attributes = prefabs[player].attributes;
  attributes.set(Level{100, 15'694'800});
  attributes.set(Vocation{"knight", 1});
  attributes.set(Health{1'000'000, 1'000'000});
  attributes.set(Mana{500, 500});
  attributes.set(Capacity{2700});
  attributes.set(Skills{});
  attributes.set(Soul{0});
  attributes.set(Stamina{});
  // So that login scripts take it for no newcomer, and leave its equipment alone.
  attributes.set(ScriptValues{.numbers = {{"@last_login", 1}}});
  prefabs.define(player, std::move(attributes), test_equipment(pack));
}

}  // namespace tessera::tfs

// Scenes with monsters, weapons and spells.
#pragma once

#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/monsters/spawns.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {

using ::testing::Contains;
using ::testing::Ge;
using ::testing::Le;

inline constexpr const char* hunt_prefabs = R"(
remains: {item: 951, name: {text: remains, article: a}, container: 3, movable: true, decays: 60s}
dummy: {extends: rat, name: dummy, health: {now: 100000, max: 100000}}
wolf: {extends: rat, name: wolf, health: {now: 40, max: 40}, speed: 220, brain: {stillness: 100, wanders_every: 0s},
       melee: {max: 5, min: 5}, bounty: 100, corpse: remains, loot: [{what: dagger}]}
blade: {extends: dagger, item: 952, name: {text: blade, article: a}, weapon: {attack: 40, skill: sword}, defence: 10}
flames: {item: 953, blocks_paths: true, decays: 120s,
         field: {element: fire, damage: 20, condition: {kind: burning, every: 10s, hits: [{damage: 10, times: 7}]}}}
)";

// Without rows, a field of 30 by 9 with `a` at its west end, and `b` and `m` beside that.
inline SceneSetup hunt(const std::string& prefabs = {}, Rows rows = {}, Legend legend = {}) {
  if (rows.empty()) {
    rows.assign(9, std::string(30, '.'));
    rows[4].replace(1, 2, "am");
    rows[3][2] = 'b';
  }
  legend.insert({'Z', "[grass, safe]"});
  return {.floors = {{7, std::move(rows)}}, .legend = std::move(legend), .prefabs = hunt_prefabs + prefabs};
}

inline int health_of(const Scene& game, Entity creature) {
  return game.world()[creature].get_or<Health>().now;
}
inline Position where(const Scene& game, Entity thing) { return game.world()[thing].place().position; }
inline Position east_of(const Player& player, int tiles) { return player.position() + Position{tiles, 0, 0}; }

// One with 100,000 health and 1,000 mana.
inline Player sturdy(Scene& game, char mark = 'a') {
  const Player player = game.player(mark);
  game.run({Set{player, Health{100'000, 100'000}}, Set{player, Mana{1000, 1000}}});
  return player;
}

inline std::vector<Entity> all_of(const Scene& game, std::string_view prefab) {
  std::vector<Entity> all = game.world().all_with(type_of<Creature>());
  std::erase_if(all, [&](Entity one) { return game.world()[one].prefab() != game.prefab(prefab); });
  return all;
}

// What a blow takes of its health.
inline int dealt(Scene& game, const Damage& damage) {
  const int before = health_of(game, damage.target);
  game.run(Request{damage});
  return before - health_of(game, damage.target);
}

}  // namespace tessera::test

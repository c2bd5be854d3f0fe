// Scenes whose rules are Lua.
#pragma once

#include "systems/items/money.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Lines = std::vector<std::string>;

// Ann is to stand at 'a'. `S` is a sign with action 1, `G` a door, `C` a trunk with a bag of coins.
inline SceneSetup scripted(std::string script, std::string prefabs = {}, Legend legend = {}) {
  legend.insert({{'S', "{prefab: sign, action: 1}"},
                 {'G', "door"},
                 {'C', "{prefab: trunk, contains: [{prefab: bag, contains: [coin]}, dagger]}"}});
  return {.floors = {{7, {"SGC...", "a.b...", "......"}}},
          .legend = std::move(legend),
          .prefabs = std::move(prefabs),
          .files = {{"systems/rule.lua", std::move(script)}}};
}

// A script whose line 2 is `body`, run when the sign is used.
inline std::string on_use(const std::string& body, const std::string& head = {}) {
  return "on('use', {action = 1}, function(use) local ann, sign = use.actor, use.target\n" + body +
         "\nend)\n" + head;
}

inline Player with_money(Scene& game, int pence) {
  const Player ann = game.player('a');
  game.spawn("penny", inside(ann.wear("bag", Gear::back)), pence);
  return ann;
}

// All that the player has been told since the greeting.
inline Lines messages(const Player& player) {
  Lines lines;
  for (const auto& told : player.model().told().texts) {
    if (told.text != "Welcome!") lines.push_back(told.text);
  }
  return lines;
}

}  // namespace tessera::test

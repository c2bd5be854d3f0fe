// What spells are called, and who has learned them.
#pragma once

#include "systems/magic/spells.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

inline std::string spell_title(const Prefabs& prefabs, PrefabId spell) {
  const std::string name = View({}, spell, prefabs).get_or<Name>().text;
  return name.empty() ? prefabs[spell].name : name;
}

inline bool has_learned(const View& character, PrefabId spell) {
  const auto* learned = character.get<LearnedSpells>();
  return learned != nullptr && std::ranges::count(learned->all, spell) > 0;
}

}  // namespace tessera

// For spells that do something other than their Magic.
#pragma once

#include "systems/magic/magic.hpp"
#include "systems/magic/spells.hpp"
#include "systems/things/messages.hpp"

namespace tessera {

// What the spell's prefab has.
inline View type_of_spell(const World& world, const Invoke& invoke) {
  return {{}, invoke.spell, world.prefabs()};
}

// Shows the effect of its Magic, if it has one, where the caster stands now.
inline Send flourish(const World& world, const Invoke& invoke) {
  const auto* magic = type_of_spell(world, invoke).get<Magic>();
  return Send{
      Flash{world[invoke.actor].place().position, magic != nullptr ? magic->effect : std::uint8_t{0}}};
}

}  // namespace tessera

// How a thing or a creature looks.
#pragma once

#include "systems/creatures/creature.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

// What it leaves out is as the thing's other attributes say.
struct Actor {
  PrefabId like;  // shown as that prefab is, with none of its behaviour
  std::uint16_t item = 0;
  std::optional<Outfit> outfit;
  std::optional<Light> light;
  std::optional<bool> hidden;
};
TESSERA_ATTRIBUTE(Actor, like, item, outfit, light, hidden)

}  // namespace tessera

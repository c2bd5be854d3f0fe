// The light that a creature has from what is in its slots.
#pragma once

#include "server/world/view.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

struct CarriedLight {
  Light light;
};
TESSERA_ATTRIBUTE(CarriedLight, light)

// The brighter of that and its own.
inline Light light_of(const View& creature) {
  const Light own = creature.get_or(Light{0, 0}), carried = creature.get_or<CarriedLight>().light;
  return carried.level > own.level ? carried : own;
}

}  // namespace tessera

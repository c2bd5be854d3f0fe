// The light that a creature has from what is in its slots.
#pragma once

#include "server/world/view.hpp"
#include "systems/components/fader.hpp"
#include "systems/conditions/guises.hpp"

namespace tessera {

struct CarriedLight {
  Light light;
};
TESSERA_ATTRIBUTE(CarriedLight, light)

// The brightest of that, its own and its Glow.
inline Light light_of(const View& creature) {
  const Light own = shine_of(creature), carried = creature.get_or<CarriedLight>().light;
  return std::ranges::max({own, carried, creature.get_or<Glow>().light}, {}, &Light::level);
}

}  // namespace tessera

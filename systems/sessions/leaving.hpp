// Taking a character out of the world, with no questions asked.
#pragma once

#include "systems/movement/walking.hpp"
#include "systems/sessions/session.hpp"

namespace tessera {

// It will come back there; with no position, at the temple.
inline Commands leave_world(Entity character, std::optional<Position> position) {
  return {Emit{StopWalking{character}}, Set{character, Offline{position}}, Move{character, parked},
          Unset<Watcher>{character}};
}

}  // namespace tessera

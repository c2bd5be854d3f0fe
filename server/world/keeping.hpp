// The attributes that decide what the store keeps, and what stays in memory.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// Neither it nor what it holds is saved. A thing is saved from the moment it leaves such a holder.
struct Transient {};
TESSERA_ATTRIBUTE(Transient)

// While it is parked, it is shelved: the timers of all that it holds stand still, and it soon leaves
// memory. `Fetch` brings it back by this key, which no other entity may have.
struct Shelf {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string key;
};
TESSERA_ATTRIBUTE(Shelf, key)

// Whether it is a shelved entity, or is in one.
inline bool is_shelved(const World& world, Entity entity) {
  const View top = world.outermost(entity);
  return top.place() == parked && top.has<Shelf>();
}

// Spawned with this, a thing stands for `World::as_mapped(its tile)[ordinal]`, and must equal it.
// The store then forgets what became of the original.
struct FromMap {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::uint16_t ordinal = 0;
};
TESSERA_ATTRIBUTE(FromMap, ordinal)

}  // namespace tessera

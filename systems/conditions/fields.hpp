// Fire, poison and energy on the ground.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/combat/elements.hpp"
#include "systems/conditions/conditions.hpp"

namespace tessera {

// It acts on whoever enters its tile, or stands there when it is laid. It replaces an older one, unless that
// is the map's or a wall.
struct Field {
  static constexpr Traits traits{.indexed = true};
  Element element = Element::fire;
  Ranged<0, 1'000'000> damage = 0;  // at once
  std::optional<Condition> condition;

  bool is_harmful() const { return damage > 0 || condition; }
};
TESSERA_ATTRIBUTE(Field, element, damage, condition)

// Makes a field or a magic wall. It is refused in a protection zone, on stairs and on a blocked tile.
struct LayField {
  Entity actor;
  PrefabId what;
  Position position;
};
TESSERA_REQUEST(LayField, actor, what, position)

}  // namespace tessera

// One step of a transaction. It can be applied and undone, and is what a journal records.
#pragma once

#include "server/world/attributes.hpp"

namespace tessera {

struct Change {
  enum class Kind : std::uint8_t { spawn, destroy, move, transform, attribute };

  Kind kind = Kind::spawn;
  Entity entity;

  // Where it was, and where it is, with its index in that stack or list. A spawn has no `from`
  // and a destruction no `to`. A change of an attribute has neither, unless it is of the layer.
  Place from;
  Place to;
  std::size_t from_index = 0;
  std::size_t to_index = 0;

  PrefabId old_prefab;   // of a transformation
  PrefabId prefab;       // of a spawn, a destruction or a transformation
  Attributes overrides;  // of a spawn or a destruction; its children have changes of their own

  // The entity's override of `attribute`. One with no type means that it inherits;
  // one with a type and no value hides the prefab's.
  const Type* attribute = nullptr;
  Attribute before;
  Attribute after;
};

}  // namespace tessera

// The facts that the core itself reports.
#pragma once

#include "server/world/prefabs.hpp"

namespace tessera {

// The world is loaded and every system is in place.
struct Booted {};
TESSERA_EVENT(Booted)

// The last input before the server stops.
struct Stopping {};
TESSERA_EVENT(Stopping)

// An effect's commands, or a request, were refused, and left no trace.
struct Refused {
  Entity actor;
  std::string reason;  // may be empty
  Event cause;
};
TESSERA_EVENT(Refused, actor, reason)

// Each change of the world becomes one of the following. Observers see the world as it was just after
// that change. Effects hear of it after the commit, when later changes may have overtaken it.

struct Spawned {
  Entity target;
  Place place;
};
TESSERA_EVENT(Spawned, target, place)

// The handle resolves to nothing by now. Effects are narrowed by `last`.
struct Destroyed {
  Entity target;
  Place from;
  std::size_t from_index = 0;  // in that stack or list
  Blueprint last;
};
TESSERA_EVENT(Destroyed, target, from, from_index)

struct Moved {
  Entity target;
  Place from;
  Place to;
  std::size_t from_index = 0;
  std::size_t to_index = 0;
};
TESSERA_EVENT(Moved, target, from, to, from_index, to_index)

struct Transformed {
  Entity target;
  PrefabId from;
  PrefabId into;
  std::size_t from_index = 0;  // the two differ if its layer did
  std::size_t to_index = 0;
};
TESSERA_EVENT(Transformed, target, from, into, from_index, to_index)

// Systems subscribe to this one attribute at a time, as Changed<Health>.
struct AttributeChanged {
  Entity target;
  Attribute before;  // both have the attribute's type; one with no value means that there was none
  Attribute after;
};
TESSERA_EVENT(AttributeChanged, target)

// A Set or an Unset. A pointer is null where there was no such attribute, or is none now.
template <IsAttribute A>
struct Changed {
  using Subject = A;

  Entity target;
  const A* before = nullptr;
  const A* after = nullptr;
};

}  // namespace tessera

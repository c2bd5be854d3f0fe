// The facts that the core itself reports.
#pragma once

#include "server/world/prefabs.hpp"

namespace tessera {

// The world is loaded and every system is in place.
struct Booted {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(Booted)

// The last input before the server stops.
struct Stopping {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(Stopping)

// Loads the pack's scripts and prefabs again, all or nothing. The answer is one of the next two.
struct Reload {
  Entity actor;
};
TESSERA_REQUEST(Reload, actor)

// The new scripts and prefabs are in place. Start follows.
struct Reloaded {
  static constexpr Traits traits{.sealed = true};
  std::vector<Entity> askers;  // the actors of the requests that this answers
  std::size_t scripts = 0;
  std::size_t changed_prefabs = 0;
};
TESSERA_EVENT(Reloaded, askers, scripts, changed_prefabs)

// The old scripts and prefabs go on.
struct ReloadFailed {
  static constexpr Traits traits{.sealed = true};
  std::vector<Entity> askers;
  std::vector<std::string> errors;
};
TESSERA_EVENT(ReloadFailed, askers, errors)

// A task yields this to resume the script that awaits the command with that `ticket`.
struct Answered {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::int64_t ticket = 0;
  Event answer;
};
TESSERA_EVENT(Answered, ticket, answer)

// An effect's commands, or a request, were refused, and left no trace.
struct Refused {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  std::string reason;  // may be empty
  Event cause;
};
TESSERA_EVENT(Refused, actor, reason, cause)

// Each change of the world becomes one of the following. Observers see the world as it was just after
// that change. Effects hear of it after the commit, when later changes may have overtaken it.

struct Spawned {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Place place;
};
TESSERA_EVENT(Spawned, target, place)

// The handle resolves to nothing by now. Effects are narrowed by `last`.
struct Destroyed {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Place from;
  std::size_t from_index = 0;  // in that stack or list
  Blueprint last;
};
TESSERA_EVENT(Destroyed, target, from, from_index, last)

struct Moved {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Place from;
  Place to;
  std::size_t from_index = 0;
  std::size_t to_index = 0;
};
TESSERA_EVENT(Moved, target, from, to, from_index, to_index)

struct Transformed {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  PrefabId from;
  PrefabId into;
  std::size_t from_index = 0;  // the two differ if its layer did
  std::size_t to_index = 0;
};
TESSERA_EVENT(Transformed, target, from, into, from_index, to_index)

// Systems subscribe to this one attribute at a time, as Changed<Health>.
struct AttributeChanged {
  static constexpr Traits traits{.sealed = true};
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

// The lifecycle. Its effects are narrowed by an attribute, and hear of each entity that has or had one.

// It has just been made, or has gained the attribute. Never after a load.
struct Init {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(Init, target)

// After all that came with it has had its Init, and again after each boot, reload or login.
struct Start {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(Start, target)

// At the rate of its Updates, unless it is Asleep or offline.
struct Update {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
  Duration elapsed{};  // since the last, or since it started or woke
  Time since;
  Time due;
};
TESSERA_EVENT(Update, target, elapsed)

// It is gone, or has lost the attribute, and all else that the input caused is over. Narrowed by `last`.
struct Deinit {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Place from;
  Blueprint last;
};
TESSERA_EVENT(Deinit, target, from, last)

inline bool is_of_lifecycle(const Type& event) {
  return &event == &type_of<Init>() || &event == &type_of<Start>() || &event == &type_of<Update>() ||
         &event == &type_of<Deinit>();
}

// How often it gets an Update. Without this, each second.
struct Updates {
  RangedDuration<10, 86'400'000> every = 1s;
};
TESSERA_ATTRIBUTE(Updates, every)

// It gets no Update, and costs nothing.
struct Asleep {};
TESSERA_ATTRIBUTE(Asleep)

// On an item of the map that has had its Init, so that the next boot gives it none.
struct Initialised {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(Initialised)

}  // namespace tessera

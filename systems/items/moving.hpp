// Moving an item, as two requests. A rule hooks the one that says what it means.
//
//   MoveItem  a player drags it       -> reach, the line of the throw, which container, a swap
//   PutItem   it goes to that place   -> room, slots and weight refuse; piles split and merge
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct MoveItem {
  Entity actor;
  Entity target;
  Place to;
  std::optional<int> count;  // of a pile; without one, all of it
  Entity onto;               // what it was dropped on, in a container's window
};
TESSERA_REQUEST(MoveItem, actor, target, to, count, onto)

// It needs no actor, and the item may come from anywhere.
struct PutItem {
  Entity actor;
  Entity target;
  Place to;
  std::optional<int> count;
  Entity onto;  // the pile to top up, in place of the first that fits
};
TESSERA_REQUEST(PutItem, actor, target, to, count, onto)

// These are sent for the audit, which follows an item through them.

// That many left the pile `source`, to be the new pile `target`.
struct Split {
  static constexpr Traits traits{.audited = true};
  Entity source;
  Entity target;
  int count = 0;
};
TESSERA_EVENT(Split, source, target, count)

// That many left the pile `source`, which may be gone by now, and joined the pile `target`.
struct Merged {
  static constexpr Traits traits{.audited = true};
  Entity source;
  Entity target;
  int count = 0;
};
TESSERA_EVENT(Merged, source, target, count)

// It landed on something that destroys it, with all that it holds.
struct Discarded {
  static constexpr Traits traits{.audited = true};
  Entity target;
};
TESSERA_EVENT(Discarded, target)

}  // namespace tessera

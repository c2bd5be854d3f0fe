// Doors, and what opens them. The number of a key, a lock, a level or a quest is the item's Action.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

enum class DoorState : std::uint8_t { closed, open, locked };
TESSERA_ENUM(DoorState, closed, open, locked)

// Each state is a prefab.
struct Door {
  static constexpr Traits traits{.indexed = true};
  DoorState state = DoorState::closed;
  PrefabId closed;
  PrefabId open;
  PrefabId locked;  // without one, it has no lock
};
TESSERA_ATTRIBUTE(Door, state, closed, open, locked)

// On a locked door: with no action id, which no key could match, it opens as a closed one does.
struct OpensUnnumbered {};
TESSERA_ATTRIBUTE(OpensUnnumbered)

struct Key {};
TESSERA_ATTRIBUTE(Key)

// A door for characters whose level is at least its action id less `base`.
struct LevelDoor {
  int base = 1000;

  std::int64_t level_for(int action) const { return std::int64_t{action} - base; }
};
TESSERA_ATTRIBUTE(LevelDoor, base)

// A door for characters who have the quest value that its action id names.
struct QuestDoor {};
TESSERA_ATTRIBUTE(QuestDoor)

// Clears the doorway, and then transforms the door. It is refused if somebody has nowhere to go.
struct ShutDoor {
  Entity door;
  PrefabId into;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ShutDoor, door, into)

}  // namespace tessera

// Characters entering and leaving the world, whatever protocol their players use.
#pragma once

#include "server/engine/transaction.hpp"
#include "server/store/events.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

// An offline character soon leaves memory. Emit a Fetch of this key before looking for it.
inline Shelf character_shelf(std::int64_t id) { return {fmt::format("character {}", id)}; }

// Makes sure that an account's character exists, as the entity `as`, with the group that it has now.
// Take `as` from `character_handle`, after a Fetch. A new one is parked until it logs in.
struct LoadCharacter {
  static constexpr Traits traits{.sealed = true};
  Entity as;
  std::int64_t id = 0;
  std::string name;
  Group group = Group::player;
  std::optional<Position> start;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(LoadCharacter, as, id, name, group, start)

inline Entity character_handle(const Context& ctx, std::int64_t id) {
  const View existing = ctx.world.find(Character{id});
  return existing ? existing.handle() : ctx.new_entity();
}

// For a character that is in the world already, this is a second login taking over.
struct LogIn {
  Entity actor;
  bool at_temple = false;  // and not where it left
};
TESSERA_REQUEST(LogIn, actor, at_temple)

struct LogOut {
  Entity actor;
  bool is_forced = false;    // its player is gone, and cannot be told no
  bool was_dropped = false;  // by its connection: it may have to stay until a fight is over
};
TESSERA_REQUEST(LogOut, actor, is_forced, was_dropped)

// Comes each minute while its player asks for nothing.
struct Idled {
  Entity actor;
  Duration length{};
};
TESSERA_EVENT(Idled, actor, length)

// Where a parked character will come back.
struct Offline {
  static constexpr Traits traits{.sealed = true};
  std::optional<Position> position;
};
TESSERA_ATTRIBUTE(Offline, position)

}  // namespace tessera

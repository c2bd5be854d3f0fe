// Reaching a character by name, online or not.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// Emit this to have the character of that name in memory, if there is one, when `then` is dispatched. One
// that has never logged in is made. If it cannot be read, a Refused comes instead, whose cause is `then`.
// Other inputs may come in between, so check everything then.
struct LookUp {
  Entity actor;  // who asks: with it, the search ends
  std::string name;
  Event then;
};
TESSERA_EVENT(LookUp, actor, name, then)

// Among those in memory, in the world or not; in any letter case and spacing.
View character_named(const World& world, std::string_view name);

}  // namespace tessera

// For checking that a native client's picture is exact.
#pragma once

#include "server/content/settings.hpp"
#include "server/world/world.hpp"
#include "systems/net/native/piece.hpp"

namespace tessera::native {

// A serialised ServerMessage: the batch that would begin a new session of that player, who must be on a tile,
// with no token and no time. It is made from the world alone, with nothing that any session has kept.
Bytes describe_afresh(const World& world, const Settings& settings, Entity player);

}  // namespace tessera::native

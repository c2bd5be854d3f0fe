// The ids of native clients. A handle tells where the map had an item, and how many lay under it, so an id is
// the handle enciphered, with a key that lasts as long as the process. Nothing is 0, both ways.
#pragma once

#include "server/world/view.hpp"

namespace tessera::native {

std::uint64_t id_of(Entity thing);
Entity entity_of(std::uint64_t id);

}  // namespace tessera::native

// A window as a classic client is to see it.
#pragma once

#include "systems/items/windows.hpp"
#include "systems/net/picture.hpp"

namespace tessera::net {

// Nothing, if there is no item to head the window with.
std::optional<Page> page_of(const World& world, const Picture& picture, const Window& window);
// The same, in that client's art.
std::optional<Page> page_of(const World& world, const Picture& picture, const Window& window,
                            const Client& client);

}  // namespace tessera::net

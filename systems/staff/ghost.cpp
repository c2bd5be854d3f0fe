// Whoever is no longer staff is no longer a ghost.
#include "systems/staff/ghost.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"

TESSERA_SYSTEM(ghosts) {
  system.on<Changed<Staff>, Ghost>([](const Changed<Staff>& change, const Context& ctx) -> Commands {
    if (is_staff(ctx.world[change.target])) return {};
    return {Unset<Ghost>{change.target}};
  });
}

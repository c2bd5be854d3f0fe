// A thing can be used only from within reach, and only if some rule gives it a use.
#include "systems/items/use.hpp"

#include "server/prelude.hpp"
#include "systems/items/reach.hpp"

TESSERA_SYSTEM(use) {
  system.before<Use>([](const Use& use, const Context& ctx) -> Verdict {
    return check_reach(ctx.world, use.actor, use.target);
  });

  system.fallback<Use>(
      [](const Use&, const Context&) -> Commands { return refuse("You cannot use this object."); });
}

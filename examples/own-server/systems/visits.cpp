// At each login, a player is told which visit this is.
#include "systems/visits.hpp"

#include "server/prelude.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

TESSERA_SYSTEM(visits) {
  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) -> Commands {
    if (!outcome) return {};
    const Visits* before = ctx.world[login.actor].get<Visits>();
    const int count = before != nullptr ? before->count + 1 : 1;
    return {Set{login.actor, Visits{count}},
            Emit{Notice{login.actor, fmt::format("This is your visit number {}.", count)}}};
  });
}

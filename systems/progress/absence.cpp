// Tells the other rules how long a character has been away.
#include "server/prelude.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/sessions/session.hpp"

namespace {

struct LastSeen {
  Time at;
};
TESSERA_ATTRIBUTE(LastSeen, at)

}  // namespace

TESSERA_SYSTEM(absence) {
  system.on<Changed<Offline>>([](const Changed<Offline>& change, const Context& ctx) -> Commands {
    const View character = ctx.world[change.target];
    if (!character) return {};
    if (change.after != nullptr) return {Set{character, LastSeen{ctx.now}}};
    return {Emit{Returned{character, std::max(ctx.now - character.get_or(LastSeen{ctx.now}).at, 0ms)}}};
  });
}

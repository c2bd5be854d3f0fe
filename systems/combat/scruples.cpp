// Some creatures may not attack players, or monsters. That holds for their summons too.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"

namespace {

struct Scruples {
  bool spares_players = false;
  bool spares_monsters = false;
};
TESSERA_ATTRIBUTE(Scruples, spares_players, spares_monsters)

}  // namespace

TESSERA_SYSTEM(scruples) {
  system.before<Assault>([](const Assault& assault, const Context& ctx) -> Verdict {
    const auto* scruples = principal_of(ctx.world, assault.actor).get<Scruples>();
    if (scruples == nullptr) return allow;
    if (is_player(ctx.world[assault.target]))
      return scruples->spares_players ? refuse("You may not attack this player.") : allow;
    return scruples->spares_monsters ? refuse("You may not attack this creature.") : allow;
  });
}

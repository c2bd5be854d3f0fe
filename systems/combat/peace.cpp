// Who can be attacked at all: no NPC, nobody in or from a protection zone, and no wild monster by another.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/zones.hpp"
#include "systems/staff/ghost.hpp"

TESSERA_SYSTEM(peace) {
  system.before<Assault>([](const Assault& assault, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    const View attacker = world[assault.actor], victim = world[assault.target];
    if (!victim.has<Creature>() || !victim.place().is_tile()) return refuse();
    if (principal_of(world, attacker).handle() == assault.target)
      return refuse("You cannot attack yourself.");
    const bool are_wild = attacker.has<Creature>() && !is_player(principal_of(world, attacker)) &&
                          !is_player(principal_of(world, victim));
    if (are_wild || victim.get<Creature>()->kind == CreatureKind::npc || victim.has<Unattackable>() ||
        victim.has<Ghost>())
      return refuse("You may not attack this creature.");
    if (attacker.place().is_tile() && world.at(attacker.place().position).has<ProtectionZone>())
      return refuse("You may not attack from a protection zone.");
    if (world.at(victim.place().position).has<ProtectionZone>())
      return refuse("You may not attack someone in a protection zone.");
    return allow;
  });

  system.fallback<Assault>([](const Assault& assault, const Context& ctx) -> Commands {
    if (!is_player(ctx.world[assault.target])) return {};
    return {Send{Threatened{assault.actor, assault.target}}};
  });
}

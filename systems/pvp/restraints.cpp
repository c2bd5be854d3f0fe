// When one player may attack another, or another's summon; and that damage between players is halved.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/maps/zones.hpp"
#include "systems/parties/party.hpp"
#include "systems/pvp/feuds.hpp"
#include "systems/pvp/world_type.hpp"
#include "systems/time/own_time.hpp"

namespace {

bool are_rivals(const View& one, const View& other) {
  return is_player(one) && is_player(other) && one.handle() != other.handle();
}

template <class Zone>
bool stands_in(const World& world, const View& creature) {
  return world.at(creature.place().position).has<Zone>();
}

}  // namespace

bool tessera::is_too_young(const View& player, const PvpSettings& rules) {
  return rules.world != WorldType::hardcore &&
         (player.get_or<Level>().number < rules.level || (rules.needs_vocation && !player.has<Vocation>()));
}

TESSERA_SYSTEM(pvp_restraints) {
  system.runs_after("peace");

  system.before<Assault>([](const Assault& assault, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    const View attacker = principal_of(world, assault.actor), victim = principal_of(world, assault.target);
    if (!are_rivals(attacker, victim)) return allow;
    const bool is_in_arena = stands_in<PvpZone>(world, victim);
    if (is_in_arena != stands_in<PvpZone>(world, attacker))
      return refuse("You may not attack into or out of an arena.");
    if (is_in_arena) return allow;
    const PvpSettings rules = pvp_rules(ctx);
    if ((rules.world == WorldType::optional && !is_feud(ctx, attacker, victim)) ||
        stands_in<NoPvpZone>(world, attacker) || stands_in<NoPvpZone>(world, victim))
      return refuse("You may not attack this player.");
    if (rules.world == WorldType::hardcore) return allow;
    if (is_too_young(attacker, rules) || is_too_young(victim, rules))
      return fail("Players fight one another only from level {}{}.", rules.level.value,
                  rules.needs_vocation ? ", and with a vocation" : "");
    if (are_party_mates(attacker, victim)) return allow;
    if (std::ranges::count(victim.get_or<Aggressions>().victims, attacker.handle()) > 0) return allow;
    if (ctx.now < attacker.get_or<OwnClock>().login + rules.calm_after_login)
      return refuse("You may not attack a player so soon after logging in.");
    if (skull_seen(attacker, victim) != SkullColour::none || is_feud(ctx, attacker, victim)) return allow;
    if (attacker.get_or<Skull>().colour == SkullColour::black)
      return refuse("With a black skull you may not attack unmarked players.");
    const bool is_held_back = attacker.get_or<FightModes>().is_secure && victim.handle() == assault.target;
    return is_held_back ? refuse("Turn secure mode off if you really want to attack unmarked players.")
                        : allow;
  });
}

TESSERA_SYSTEM(pvp_damage) {
  const int percent = system.settings<PvpSettings>().damage_percent;
  system.runs_after("armour");
  system.runs_after("protections");

  system.before<Damage>([percent](Damage& damage, const Context& ctx) {
    const View victim = ctx.world[damage.target];
    if (are_rivals(principal_of(ctx.world, damage.actor), victim) &&
        victim.get_or<Skull>().colour != SkullColour::black)
      damage.amount = percent_of(damage.amount, percent);
    return allow;
  });
}

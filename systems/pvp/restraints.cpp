// When one player may attack another, or another's summon; and that damage between players is halved.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/magic.hpp"
#include "systems/magic/spells.hpp"
#include "systems/maps/zones.hpp"
#include "systems/pvp/pvp.hpp"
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

TESSERA_SYSTEM(pvp_restraints) {
  const auto& rules = system.settings<PvpSettings>();
  system.runs_after("peace");

  system.before<Assault>([&rules](const Assault& assault, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    const View attacker = principal_of(world, assault.actor), victim = principal_of(world, assault.target);
    if (!are_rivals(attacker, victim) ||
        (stands_in<PvpZone>(world, attacker) && stands_in<PvpZone>(world, victim)))
      return allow;
    if (rules.world == WorldType::optional || stands_in<NoPvpZone>(world, attacker) ||
        stands_in<NoPvpZone>(world, victim))
      return refuse("You may not attack this player.");
    if (rules.world == WorldType::hardcore) return allow;
    for (const View& side : {attacker, victim}) {
      if (side.get_or<Level>().number < rules.level || (rules.needs_vocation && !side.has<Vocation>()))
        return fail("Players fight one another only from level {}{}.", rules.level.value,
                    rules.needs_vocation ? ", and with a vocation" : "");
    }
    if (std::ranges::count(victim.get_or<Aggressions>().victims, attacker.handle()) > 0) return allow;
    if (ctx.now < attacker.get_or<OwnClock>().login + rules.calm_after_login)
      return refuse("You may not attack a player so soon after logging in.");
    const bool is_barred = attacker.get_or<Skull>().colour == SkullColour::black &&
                           skull_seen(attacker, victim) == SkullColour::none;
    return is_barred ? refuse("With a black skull you may not attack unmarked players.") : allow;
  });

  const auto check_secure = [&rules](const Context& ctx, Entity actor, Entity target) -> Verdict {
    const View attacker = ctx.world[actor], victim = ctx.world[target];
    if (!are_rivals(attacker, victim) || !attacker.get_or<FightModes>().is_secure ||
        rules.world != WorldType::open || stands_in<PvpZone>(ctx.world, victim) ||
        skull_seen(attacker, victim) != SkullColour::none)
      return allow;
    return refuse("Turn secure mode off if you really want to attack unmarked players.");
  };
  system.before<Attack>([check_secure](const Attack& attack, const Context& ctx) {
    return check_secure(ctx, attack.actor, attack.target);
  });
  system.before<Cast>([check_secure](const Cast& cast, const Context& ctx) {
    const auto* magic = ctx.world.prefabs()[cast.spell].attributes.get<Magic>();
    return magic != nullptr && is_aggressive(*magic) ? check_secure(ctx, cast.actor, cast.on) : allow;
  });
}

TESSERA_SYSTEM(pvp_damage) {
  const int percent = system.settings<PvpSettings>().damage_percent;
  system.runs_after("armour");

  system.before<Damage>([percent](Damage& damage, const Context& ctx) {
    const View victim = ctx.world[damage.target];
    if (are_rivals(principal_of(ctx.world, damage.actor), victim) &&
        victim.get_or<Skull>().colour != SkullColour::black)
      damage.amount = percent_of(damage.amount, percent);
    return allow;
  });
}

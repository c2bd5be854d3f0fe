// A wand spends mana on each shot, and never misses. Without the mana it does not fire.
#include "server/prelude.hpp"
#include "systems/combat/gear.hpp"
#include "systems/combat/own_blows.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/magic.hpp"

TESSERA_SYSTEM(wands) {
  system.fallback<Strike>([](const Strike& strike, const Context& ctx) -> Commands {
    if (strike.kind != WeaponKind::wand) return pass;
    const View wand = ctx.world[strike.weapon];
    const int mana = wand.get_or<Weapon>().mana;
    if (ctx.world[strike.actor].get_or<Mana>().now < mana) return refuse();
    if (wand.has<OwnBlows>()) {
      const LandBlow blow{strike.actor, wand, strike.target, ctx.world[strike.target].place().position};
      return {SpendMana{strike.actor, mana}, Request{blow}, SpendCharge{wand}};
    }
    return {SpendMana{strike.actor, mana}, Unleash{strike.actor, wand.get_or<Magic>(), strike.target},
            SpendCharge{wand}};
  });
}

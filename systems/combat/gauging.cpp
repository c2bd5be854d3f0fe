// Lets scripts read the figures that follow from a creature's gear and conditions.
#include "server/prelude.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/magic.hpp"
#include "systems/movement/speed.hpp"
#include "systems/progress/vocations.hpp"

namespace {

// Only asked. The magic level includes its boosts.
struct Gauge {
  Entity target;
  int base_speed = 0;
  int magic_level = 0;
};
TESSERA_REQUEST(Gauge, target, base_speed, magic_level)

// Only asked: what it would strike with, and the most that each of the two rolls can be.
struct GaugeWeapon {
  Entity target;
  Entity weapon;  // nothing, for bare hands, or for a bow with no arrows
  int skill = 0;
  int attack = 0;
  int most = 0;
  Element element = Element::physical;
  int element_most = 0;
};
TESSERA_REQUEST(GaugeWeapon, target, weapon, skill, attack, most, element, element_most)

// Brings its boosts, speed and looks up to date now, and not only after the commit.
struct UpdateBoosts {
  Entity target;

  Result<> run(Transaction& transaction) const { return transaction.run(Reckon{target}); }
};
TESSERA_COMMAND(UpdateBoosts, target)

int most_of_roll(const Context& ctx, const View& striker, WeaponKind kind, int skill, int attack) {
  const WeaponRoll roll = with_span({.kind = kind,
                                     .level = striker.get_or<Level>().number,
                                     .skill = skill,
                                     .attack = attack,
                                     .stance = striker.get_or<FightModes>().stance},
                                    false, ctx.settings<CombatSettings>());
  const Aptitudes& aptitudes = aptitudes_of(ctx.world, striker);
  return percent_of(roll.max, kind == WeaponKind::melee ? aptitudes.melee : aptitudes.distance);
}

}  // namespace

TESSERA_SYSTEM(gauging) {
  system.before<Gauge>([](Gauge& gauge, const Context& ctx) {
    const View creature = ctx.world[gauge.target];
    gauge.base_speed = base_speed_of(creature, ctx.settings<MovementSettings>());
    gauge.magic_level = skill_of(creature, Skill::magic);
    return allow;
  });

  system.before<GaugeWeapon>([](GaugeWeapon& gauge, const Context& ctx) {
    const View striker = ctx.world[gauge.target], held = weapon_of(ctx.world, striker);
    const View piece = projectile_for(ctx.world, striker, held), weapon = piece ? held : View();
    auto figures = weapon.get_or(Weapon{ctx.settings<CombatSettings>().fist_attack.value});
    gauge.weapon = weapon;
    gauge.skill = skill_of(striker, skill_for(weapon));
    gauge.attack = figures.attack;
    if (piece && piece.handle() != held.handle()) {
      const auto projectile = piece.get_or<Projectile>();
      gauge.attack += projectile.attack;
      figures.element = projectile.element;
      figures.element_attack = projectile.element_attack;
    }
    gauge.most = figures.kind == WeaponKind::wand
                     ? weapon.get_or<Magic>().damage.value_or(Amount{}).max.value
                     : most_of_roll(ctx, striker, figures.kind, gauge.skill, gauge.attack);
    gauge.element = figures.element;
    if (figures.element_attack > 0)
      gauge.element_most = most_of_roll(ctx, striker, figures.kind, gauge.skill, figures.element_attack);
    return allow;
  });
}

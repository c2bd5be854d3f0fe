// What a blow looks like: a puff or a spark if it is stopped, and else its element's flash, or blood.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/items/fluids.hpp"
#include "systems/things/messages.hpp"

namespace {

struct HitEffectsSettings {
  std::uint8_t blood = 1;
  std::uint8_t venom = 17;
  std::uint8_t bone = 10;
  std::uint8_t fire = 16;
  std::uint8_t energy = 12;
  std::uint8_t earth = 9;
  std::uint8_t ice = 44;
  std::uint8_t holy = 40;
  std::uint8_t death = 18;
  std::uint8_t life_drain = 14;
  std::uint8_t mana = 2;  // and drowning
  std::uint8_t armour = 4;
  std::uint8_t critical = 0;
  bool immunity_sparks = false;  // what is resisted wholly shows a spark, or its own flash, and not a puff
};
TESSERA_SETTINGS(HitEffectsSettings, blood, venom, bone, fire, energy, earth, ice, holy, death, life_drain,
                 mana, armour, critical, immunity_sparks)

std::uint8_t effect_of(Element element, Flesh flesh, const HitEffectsSettings& effects) {
  const std::array wounds{effects.blood, effects.venom, effects.bone, effects.blood, effects.energy};
  return std::array{wounds.at(static_cast<std::size_t>(flesh)),
                    effects.fire,
                    effects.energy,
                    effects.earth,
                    effects.ice,
                    effects.holy,
                    effects.death,
                    effects.mana,
                    effects.life_drain,
                    effects.mana}
      .at(static_cast<std::size_t>(element));
}

std::uint8_t effect_of_stop(const Damage& damage, const HitEffectsSettings& effects, std::uint8_t puff) {
  if (damage.stopped_by == Stopper::armour) return effects.armour;
  if (!effects.immunity_sparks || damage.stopped_by == Stopper::defence) return puff;
  if (damage.stopped_by == Stopper::protection) return effects.armour;
  if (damage.element == Element::earth) return effects.earth;
  if (damage.element == Element::holy) return effects.holy;
  return damage.element < Element::drowning ? effects.armour : puff;
}

}  // namespace

TESSERA_SYSTEM(hit_effects) {
  const auto& effects = system.settings<HitEffectsSettings>();

  system.after<Damage>([&effects](const Damage& damage, const Outcome& outcome,
                                  const Context& ctx) -> Commands {
    const Place place = ctx.world[damage.target].place();
    if (!outcome || !place.is_tile()) return {};
    if (damage.stopped_by != Stopper::nothing)
      return {
          Send{Flash{place.position, effect_of_stop(damage, effects, ctx.settings<EffectsSettings>().puff)}}};
    return damage.is_critical ? Commands{Send{Flash{place.position, effects.critical}}} : Commands();
  });

  system.on<Hurt>([&effects](const Hurt& hurt, const Context& ctx) -> Commands {
    const View victim = ctx.world[hurt.target];
    if (!victim.place().is_tile()) return {};
    const Position position = victim.place().position;
    const Flesh flesh = victim.get_or<Body>().of;
    Commands commands{
        Send{Flash{position, hurt.health > 0 ? effect_of(hurt.element, flesh, effects) : effects.mana}}};
    if (hurt.health > 0 && hurt.element == Element::physical && flesh <= Flesh::venom)
      commands.append(Spill{position, flesh == Flesh::blood ? Fluid::blood : Fluid::slime, true});
    return commands;
  });
}

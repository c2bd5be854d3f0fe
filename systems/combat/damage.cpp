// What is left of a blow takes mana under a magic shield, and then health. Healing stops at the most.
#include "systems/combat/damage.hpp"

#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"

namespace {

// Bounds what a crowd can make one creature remember.
constexpr std::size_t wounds_max = 256;
// A player's wounds are told apart by this much time, since only the recent ones count at a death.
constexpr Duration wound_span = 10s;

Wounds with_wound(const View& victim, Wound wound) {
  auto wounds = victim.get_or<Wounds>();
  const auto earlier = std::ranges::find_if(wounds.all, [&](const Wound& other) {
    return other.by == wound.by && (!is_player(victim) || other.at.time_since_epoch() / wound_span ==
                                                              wound.at.time_since_epoch() / wound_span);
  });
  if (earlier != wounds.all.end()) {
    wound.amount += earlier->amount;
    wounds.all.erase(earlier);
  }
  std::erase_if(wounds.all,
                [&](const Wound& other) { return is_player(victim) && other.at + 1h < wound.at; });
  if (wounds.all.size() >= wounds_max) wounds.all.erase(wounds.all.begin());
  wounds.all.push_back(wound);
  return wounds;
}

bool is_alive(const View& creature) { return creature.has<Creature>() && creature.get_or<Health>().now > 0; }

}  // namespace

TESSERA_SYSTEM(damage) {
  system.fallback<Damage>([](const Damage& damage, const Context& ctx) -> Commands {
    const View victim = ctx.world[damage.target];
    if (!is_alive(victim) || !victim.place().is_tile()) return refuse();
    Commands commands;
    if (damage.actor && damage.blow != Blow::lingering)
      commands.append(Request{Assault{damage.actor, victim}});
    auto health = victim.get_or<Health>();
    auto mana = victim.get_or<Mana>();
    const bool drains_mana = damage.element == Element::mana_drain;
    const int from_mana =
        drains_mana || victim.has<MagicShield>() ? std::clamp<int>(mana.now, 0, damage.amount) : 0;
    const int from_health = drains_mana ? 0 : std::min(damage.amount - from_mana, health.now);
    if (from_mana + from_health <= 0) return commands;
    mana.now -= from_mana;
    health.now -= from_health;
    commands.append(Set{victim, with_wound(victim, {damage.actor, from_mana + from_health, ctx.now,
                                                    principal_of(ctx.world, damage.actor)})});
    commands.append(Emit{Hurt{damage.actor, victim, from_health, from_mana, damage.element, damage.blow}});
    if (from_mana > 0) commands.append(Set{victim, mana});
    if (from_health > 0) commands.append(Set{victim, health});
    return commands;
  });

  system.fallback<Heal>([](const Heal& heal, const Context& ctx) -> Commands {
    const View patient = ctx.world[heal.target];
    if (!is_alive(patient)) return refuse();
    const auto gain = [](auto has, int amount) {
      return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{has.max} - has.now, 0, amount));
    };
    const auto health = patient.get_or<Health>();
    const auto mana = patient.get_or<Mana>();
    const Healed healed{heal.actor, patient, gain(health, heal.health), gain(mana, heal.mana)};
    Commands commands;
    if (healed.health > 0) commands.append(Set{patient, Health{health.now + healed.health, health.max}});
    if (healed.mana > 0) commands.append(Set{patient, Mana{mana.now + healed.mana, mana.max}});
    if (!heal.is_quiet && (healed.health > 0 || healed.mana > 0)) commands.append(Emit{healed});
    return commands;
  });
}

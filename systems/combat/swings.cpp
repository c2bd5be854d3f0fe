// An attacker strikes at its interval. A strike that is due lands as soon as the target is in range and in
// sight.
#include "server/prelude.hpp"
#include "systems/combat/gear.hpp"
#include "systems/combat/quarry.hpp"
#include "systems/creatures/player.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/sight_line.hpp"

namespace {

// For what no move announces: another weapon, or a door that opens.
constexpr Duration look_again_after = 500ms;

struct SwingDue {
  static constexpr Traits traits{.saved = false};
  Entity actor;
};
TESSERA_EVENT(SwingDue, actor)

// Nothing, if it must use its bare hands.
View usable_weapon(const World& world, const View& player) {
  const View weapon = weapon_of(world, player);
  if (!weapon || !projectile_for(world, player, weapon)) return {};
  const bool is_unready = weapon.get<Weapon>()->serves_the_unready &&
                          player.get_or<Level>().number < weapon.get_or<Requirements>().level &&
                          has_vocation(world, player, weapon.get_or<Requirements>().vocations);
  return is_unready || check_requirements(world, player, weapon) ? weapon : View();
}

}  // namespace

TESSERA_SYSTEM(swings) {
  const auto swing = [](const auto& cause, const Context& ctx) -> Commands {
    const View attacker = ctx.world[cause.actor], victim = victim_of(ctx.world, attacker);
    const auto* melee = attacker.get<Melee>();
    if (!victim.place().is_tile() || (melee == nullptr && !is_player(attacker))) return {};
    const auto again_after = [&](Duration wait) {
      return ctx.time_left<SwingDue>(attacker) ? Commands()
                                               : Commands{Schedule{attacker, wait, SwingDue{attacker}}};
    };
    const Duration every =
        melee != nullptr ? melee->every.value : aptitudes_of(ctx.world, attacker).strikes_every.value;
    if (const Time due = attacker.get_or<LastStrike>().at + every; due > ctx.now)
      return again_after(due - ctx.now);

    const View weapon = melee != nullptr ? View() : usable_weapon(ctx.world, attacker);
    const auto figures = weapon.get_or<Weapon>();
    const Position from = attacker.place().position, to = victim.place().position;
    if (from.z != to.z || distance(from, to) > figures.range || !is_line_clear(ctx.world, from, to))
      return is_player(attacker) ? again_after(look_again_after) : Commands();
    return {Set{attacker, LastStrike{ctx.now}}, Unschedule<SwingDue>{attacker},
            Schedule{attacker, every, SwingDue{attacker}},
            Emit{Strike{attacker, victim, weapon, figures.kind}}};
  };
  system.on<QuarryMoved, Quarry>(swing);
  system.on<SwingDue, Quarry>(swing);

  system.before<Strike>([](const Strike& strike, const Context& ctx) -> Verdict {
    if (ctx.world[strike.actor].get_or<Health>().now <= 0) return refuse();
    return ctx.ask(Assault{strike.actor, strike.target}).map([](const Assault&) {});
  });
}

// While a character is fed, health and mana each come back on a clock of their own; not in a protection zone.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/maps/zones.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct RegainHealth {
  Entity target;
};
TESSERA_EVENT(RegainHealth, target)

struct RegainMana {
  Entity target;
};
TESSERA_EVENT(RegainMana, target)

template <class Regain>
void regenerate(System& system, Recovery Aptitudes::*recovery, Ranged<0, damage_max> Heal::*amount) {
  system.on<Changed<Fed>, Fed>([recovery](const Changed<Fed>& change, const Context& ctx) -> Commands {
    if (ctx.time_left<Regain>(change.target)) return {};
    const Duration every = (aptitudes_of(ctx.world, ctx.world[change.target]).*recovery).every;
    return {Schedule{change.target, every, Regain{change.target}}};
  });

  system.on<Regain, Fed>(
      [recovery, amount](const Regain& due, const Fed& fed, const Context& ctx) -> Commands {
        const View character = ctx.world[due.target];
        if (own_time(character, ctx.now) > fed.until) return {};
        const Recovery& rate = aptitudes_of(ctx.world, character).*recovery;
        Commands commands{Schedule{character, rate.every, due}};
        Heal heal{.target = character, .is_quiet = true};
        heal.*amount = rate.amount.value;
        if (!ctx.world.at(character.place().position).has<ProtectionZone>()) commands.append(Emit{heal});
        return commands;
      });
}

}  // namespace

TESSERA_SYSTEM(regeneration) {
  regenerate<RegainHealth>(system, &Aptitudes::health, &Heal::health);
  regenerate<RegainMana>(system, &Aptitudes::mana, &Heal::mana);
}

// For a while after a fight a player cannot log out, and stays in the world if its connection drops. Whoever
// started one with a player is kept out of protection zones too.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/walking.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"

namespace {

struct FightMayBeOver {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(FightMayBeOver, target)

// Its player is gone, and it logs out when the block ends.
struct Abandoned {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(Abandoned)

struct AbandonedSettings {
  Duration stays_max{};  // in the world, though its fight goes on; 0 is no limit
};
TESSERA_SETTINGS(AbandonedSettings, stays_max)

struct AbandonedTooLong {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(AbandonedTooLong, target)

bool is_safe(const World& world, Entity creature) {
  return world.at(world[creature].place().position).has<ProtectionZone>();
}

}  // namespace

TESSERA_SYSTEM(blocks) {
  system.fallback<EnterFight>([](const EnterFight& enter, const Context& ctx) -> Commands {
    const View player = ctx.world[enter.target];
    if (!is_player(player) || !player.place().is_tile()) return {};
    const auto old = player.get_or<InFight>();
    const InFight fight{
        std::max(old.until, ctx.now + enter.lasts.value_or(ctx.settings<PvpSettings>().block)),
        old.bars_zones || enter.bars_zones};
    if (player.has<InFight>()) return codec::is_same(old, fight) ? Commands() : Commands{Set{player, fight}};
    return {Set{player, fight}, Unschedule<FightMayBeOver>{player},
            Schedule{player, fight.until - ctx.now, FightMayBeOver{player}}};
  });

  system.on<FightMayBeOver, InFight>(
      [](const FightMayBeOver& due, const InFight& fight, const Context& ctx) -> Commands {
        return fight.until > ctx.now ? Commands{Schedule{due.target, fight.until - ctx.now, due}}
                                     : Commands{Unset<InFight>{due.target}};
      });

  system.after<Assault>([](const Assault& assault, const Outcome& outcome, const Context& ctx) {
    Commands commands;
    for (const View& side : {principal_of(ctx.world, assault.actor), ctx.world[assault.target]}) {
      if (outcome && is_player(side)) commands.append(Request{EnterFight{side}});
    }
    return commands;
  });
  system.on<Hurt, Character>([](const Hurt& hurt, const Context&) -> Commands {
    return hurt.actor && hurt.blow != Blow::lingering ? Commands()
                                                      : Commands{Request{EnterFight{hurt.target}}};
  });

  system.before<Arrive, InFight>(
      [](const Arrive& arrive, const InFight& fight, const Context& ctx) -> Verdict {
        if (!fight.bars_zones || !ctx.world.at(arrive.to).has<ProtectionZone>() ||
            is_safe(ctx.world, arrive.target))
          return allow;
        return refuse("You cannot enter a protection zone after attacking another player.");
      });

  system.before<LogOut, InFight>([](const LogOut& logout, const Context& ctx) -> Verdict {
    return logout.is_forced || is_safe(ctx.world, logout.actor)
               ? allow
               : refuse("You may not log out during or just after a fight.");
  });
  system.on<LogOut, InFight>([](const LogOut& logout, const Context& ctx) -> Commands {
    if (!logout.was_dropped || is_safe(ctx.world, logout.actor)) return pass;
    Commands commands{Set{logout.actor, Abandoned{}}, Unset<Quarry>{logout.actor},
                      Emit{StopWalking{logout.actor}}};
    if (const Duration most = ctx.settings<AbandonedSettings>().stays_max; most > 0ms) {
      commands.append(Unschedule<AbandonedTooLong>{logout.actor});
      commands.append(Schedule{logout.actor, most, AbandonedTooLong{logout.actor}});
    }
    return commands;
  });
  system.on<AbandonedTooLong, Abandoned>(
      [](const AbandonedTooLong& due, const Context&) -> Commands { return {Unset<InFight>{due.target}}; });
  system.on<Changed<InFight>, Abandoned>([](const Changed<InFight>& change, const Context& ctx) -> Commands {
    return ctx.world[change.target].has<InFight>()
               ? Commands()
               : Commands{Unset<Abandoned>{change.target}, Emit{LogOut{change.target, true}}};
  });
  system.after<LogIn, Abandoned>([](const LogIn& login, const Outcome&, const Context&) -> Commands {
    return {Unset<Abandoned>{login.actor}};
  });
  system.on<Changed<Offline>, InFight>([](const Changed<Offline>& change, const Context&) -> Commands {
    return change.after != nullptr ? Commands{Unset<InFight>{change.target}} : Commands();
  });
}

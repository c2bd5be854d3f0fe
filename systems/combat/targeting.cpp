// A creature attacks or follows one other, until that leaves its view or its floor, or an attack meets a
// protection zone. It hears of each move of either.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/quarry.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/zones.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

// Those whose Quarry it is.
struct Pursuers {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<Entity> all;
};
TESSERA_ATTRIBUTE(Pursuers, all)

void recount(const World& world, Entity pursuer, Entity creature, Commands& commands) {
  if (!world[creature]) return;
  auto pursuers = world[creature].get_or<Pursuers>();
  std::erase(pursuers.all, pursuer);
  if (world[pursuer].get_or<Quarry>().creature == creature) pursuers.all.push_back(pursuer);
  pursuers.all.empty() ? commands.append(Unset<Pursuers>{creature})
                       : commands.append(Set{creature, std::move(pursuers)});
}

void review(const Context& ctx, Entity handle, Commands& commands) {
  const View pursuer = ctx.world[handle];
  const auto* quarry = pursuer.get<Quarry>();
  if (quarry == nullptr) return;
  const View creature = ctx.world[quarry->creature];
  const auto is_safe = [&](const View& one) {
    return ctx.world.at(one.place().position).has<ProtectionZone>();
  };
  if (can_pursue(pursuer, creature, ctx.settings<MonstersSettings>()) &&
      !(quarry->is_attacked && (is_safe(pursuer) || is_safe(creature))))
    return commands.append(Emit{QuarryMoved{pursuer}});
  commands.append(Unset<Quarry>{pursuer});
  if (creature && is_player(pursuer))
    commands.append(Send{Notice{pursuer, "Target lost.", NoticeKind::failure}});
}

Verdict check_target(const Context& ctx, Entity actor, Entity target) {
  if (!target ||
      (actor != target && can_pursue(ctx.world[actor], ctx.world[target], ctx.settings<MonstersSettings>())))
    return allow;
  return refuse("Sorry, not possible.");
}

}  // namespace

bool tessera::can_pursue(const View& pursuer, const View& creature, const MonstersSettings& rules) {
  const Place from = pursuer.place(), to = creature.place();
  if (!creature.has<Creature>() || !from.is_tile() || !to.is_tile() || from.position.z != to.position.z)
    return false;
  if (is_player(pursuer)) return can_see(from.position, to.position) && can_perceive(pursuer, creature);
  return distance(from.position, to.position) <= rules.sight && !creature.has<Ghost>() &&
         (!creature.has<Invisible>() || pursuer.has<SeesInvisible>());
}

TESSERA_SYSTEM(targeting) {
  system.before<Follow>([](const Follow& follow, const Context& ctx) {
    return check_target(ctx, follow.actor, follow.target);
  });
  system.before<Attack>([](const Attack& attack, const Context& ctx) -> Verdict {
    if (auto seen = check_target(ctx, attack.actor, attack.target); !seen || !attack.target) return seen;
    return ctx.ask(Assault{attack.actor, attack.target}).map([](const Assault&) {});
  });

  const auto pursue = []<class R>(const R& request, const Context&) -> Commands {
    if (!request.target) return {Unset<Quarry>{request.actor}};
    return {Set{request.actor, Quarry{request.target, std::same_as<R, Attack>}}};
  };
  // A client shows no target once it is refused one.
  const auto give_up = [](const auto& request, const Outcome& outcome, const Context& ctx) -> Commands {
    return outcome || !is_player(ctx.world[request.actor]) ? Commands()
                                                           : Commands{Unset<Quarry>{request.actor}};
  };
  system.fallback<Attack>(pursue);
  system.fallback<Follow>(pursue);
  system.after<Attack>(give_up);
  system.after<Follow>(give_up);

  system.fallback<ChooseModes>([](const ChooseModes& choice, const Context& ctx) -> Commands {
    Commands commands{Set{choice.actor, choice.modes}};
    review(ctx, choice.actor, commands);
    return commands;
  });

  system.on<Changed<Quarry>>([](const Changed<Quarry>& change, const Context& ctx) {
    Commands commands;
    for (const Quarry* quarry : {change.before, change.after}) {
      if (quarry != nullptr) recount(ctx.world, change.target, quarry->creature, commands);
    }
    review(ctx, change.target, commands);
    return commands;
  });
  system.on<Destroyed, Quarry>([](const Destroyed& gone, const Quarry& quarry, const Context& ctx) {
    Commands commands;
    recount(ctx.world, gone.target, quarry.creature, commands);
    return commands;
  });
  system.on<Moved, Quarry>([](const Moved& moved, const Context& ctx) {
    Commands commands;
    review(ctx, moved.target, commands);
    return commands;
  });

  const auto review_all = [](const auto&, const Pursuers& pursuers, const Context& ctx) {
    Commands commands;
    for (const Entity pursuer : pursuers.all) review(ctx, pursuer, commands);
    return commands;
  };
  system.on<Moved, Pursuers>(review_all);
  system.on<Destroyed, Pursuers>(review_all);
  system.on<Changed<Invisible>, Pursuers>(review_all);
  system.on<Changed<Ghost>, Pursuers>(review_all);
}

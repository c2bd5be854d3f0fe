// A player keeps next to whom it follows, and in chase mode to whom it attacks.
#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/step.hpp"

namespace {

constexpr Duration retry_after = 500ms;

struct FollowOn {
  static constexpr Traits traits{.saved = false};
  Entity actor;
};
TESSERA_EVENT(FollowOn, actor)

}  // namespace

TESSERA_SYSTEM(following) {
  system.before<Follow>([](const Follow& follow, const Context& ctx) -> Verdict {
    const auto goal = ctx.world.position_of(follow.target);
    return !goal || find_path_next_to(ctx.world, follow.actor, *goal) ? allow : refuse("There is no way.");
  });

  const auto keep_up = [](const auto& cause, const Quarry& quarry, const Context& ctx) -> Commands {
    const View player = ctx.world[cause.actor];
    if (!is_player(player) || (quarry.is_attacked && !player.get_or<FightModes>().chases)) return {};
    const Position goal = ctx.world[quarry.creature].place().position;
    if (distance(player.place().position, goal) <= 1 || ctx.time_left<FollowOn>(player)) return {};
    if (const Time rested = player.get_or<NextStep>().at; rested > ctx.now)
      return {Schedule{player, rested - ctx.now, FollowOn{player}}};
    const auto path = find_path_next_to(ctx.world, player, goal);
    if (!path || path->empty()) return {Schedule{player, retry_after, FollowOn{player}}};
    return {Emit{Step{player, path->front()}}};
  };
  system.on<QuarryMoved, Quarry>(keep_up);
  system.on<FollowOn, Quarry>(keep_up);
}

// A thing can be used only from within reach, and only if some rule gives it a use. A far tool reaches
// along a clear line.
#include "systems/items/use.hpp"

#include "server/prelude.hpp"
#include "systems/items/reach.hpp"
#include "systems/things/sight_line.hpp"

namespace {

struct FarUseSettings {
  Ranged<1, 100> range_x = 7;
  Ranged<1, 100> range_y = 5;
};
TESSERA_SETTINGS(FarUseSettings, range_x, range_y)

// The tool is at hand. What it is to be used on may still have to be walked to.
struct AimTool {
  Entity actor;
  UseWith use;
};
TESSERA_REQUEST(AimTool, actor, use)

bool is_in_far_range(const World& world, const UseWith& use, const FarUseSettings& range) {
  const Place from = world[use.actor].place(), to = world[use.on].place();
  const Position by = to.position - from.position;
  return world[use.target].get_or<Tool>().is_far && from.is_tile() && to.is_tile() && by.z == 0 &&
         std::abs(by.x) <= range.range_x && std::abs(by.y) <= range.range_y;
}

}  // namespace

Event tessera::when_ready(const Use& use) {
  return Approach{use.actor, use.target, WaitToUse{use.actor, use}};
}
Event tessera::when_ready(const UseWith& use) {
  return Approach{use.actor, use.target, AimTool{use.actor, use}};
}

TESSERA_SYSTEM(use) {
  const auto& range = system.settings<FarUseSettings>();

  system.before<Use>([](const Use& use, const Context& ctx) -> Verdict {
    return check_reach(ctx.world, use.actor, use.target);
  });

  system.before<UseWith>([&range](const UseWith& use, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    if (auto held = check_reach(world, use.actor, use.target); !held) return held;
    if (!is_in_far_range(world, use, range)) return check_reach(world, use.actor, use.on);
    if (is_line_clear(world, world[use.actor].place().position, world[use.on].place().position)) return allow;
    return refuse("You cannot throw there.");
  });

  const auto useless = [](const auto&, const Context&) -> Commands {
    return refuse("You cannot use this object.");
  };
  system.fallback<Use>(useless);
  system.fallback<UseWith>(useless);

  system.fallback<AimTool>([&range](const AimTool& aim, const Context& ctx) -> Commands {
    const WaitToUse then{aim.actor, aim.use};
    if (is_in_far_range(ctx.world, aim.use, range)) return {Emit{then}};
    return {Emit{Approach{aim.actor, aim.use.on, then}}};
  });

  system.fallback<WaitToUse>(
      [](const WaitToUse& wait, const Context&) -> Commands { return {Emit{wait.then}}; });
}

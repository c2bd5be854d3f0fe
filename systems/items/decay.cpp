// An item made or transformed in play turns into its successor, or vanishes, when its time is up.
#include "systems/items/decay.hpp"

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/items/item.hpp"

namespace {

// `left` is the time that it brings along from an earlier state.
Commands set_clock(const View& item, std::optional<Duration> left) {
  Commands commands{Unschedule<Decay>{item}};
  if (item.has<KeepsTime>()) {
    if (left) commands.append(Set{item, TimeKept{*left}});
    return commands;
  }
  commands.append(Unset<TimeKept>{item});
  if (const auto* decays = item.get<Decays>()) {
    commands.append(Schedule{item, left.value_or(decays->after), Decay{item}});
  }
  return commands;
}

}  // namespace

TESSERA_SYSTEM(decay) {
  system.on<Spawned, Decays>([](const Spawned& made, const Context& ctx) -> Commands {
    // A reset of the map brings back decoration.
    if (ctx.world.outermost(made.target).has<FromMap>()) return {};
    const View item = ctx.world[made.target];
    return set_clock(item, life_left(ctx, item));
  });

  system.on<Transformed>([](const Transformed& change, const Context& ctx) -> Commands {
    const View item = ctx.world[change.target];
    if (!item || item.prefab() != change.into) return {};
    const auto left = life_left(ctx, item);
    if (!left && !item.has<Decays>()) return {};
    const bool carries_over = item.has<KeepsTime>() || ctx.world.view(change.from).has<KeepsTime>();
    return set_clock(item, carries_over ? left : std::nullopt);
  });

  system.fallback<Decay, Decays>(
      [](const Decay& decay, const Decays& decays, const Context& ctx) -> Commands {
        if (!decays.into) return {Destroy{decay.target}};
        Commands commands;
        if (!ctx.world.view(decays.into).has<Container>()) {
          for (const Entity content : ctx.world[decay.target].children()) commands.append(Destroy{content});
        }
        commands.append(Transform{decay.target, decays.into});
        return commands;
      });
}

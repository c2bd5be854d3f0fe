// The time left is a saved timer. The progress follows from that, in steps.
#include "systems/components/fader.hpp"

#include "server/prelude.hpp"

namespace {

constexpr int steps = 20;

struct FadeOn {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(FadeOn, target)

// Brings it up to date with the time left, so it can run at any moment.
Commands fade(const View& thing, const Fader& fader, Duration left) {
  const Duration whole = std::max(fader.time.value, Duration(1));
  const Duration spent = whole - std::clamp(left, Duration(), whole);
  const int step = static_cast<int>(spent * steps / whole);
  Commands commands{Unschedule<FadeOn>{thing}};
  if (const int percent = step * 100 / steps; !thing.has<Faded>() || thing.get<Faded>()->percent != percent)
    commands.append(Set{thing, Faded{percent}});
  if (step + 1 < steps)
    commands.append(
        Schedule{thing, (whole * (step + 1) + Duration(steps - 1)) / steps - spent, FadeOn{thing}});
  return commands;
}

Commands begin(const View& thing, const Fader& fader) {
  Commands commands = fade(thing, fader, fader.time);
  commands.append(Unschedule<FadeAway>{thing});
  commands.append(Schedule{thing, fader.time, FadeAway{thing}});
  return commands;
}

Commands call_off(Entity thing) {
  return {Unschedule<FadeOn>{thing}, Unschedule<FadeAway>{thing}, Unset<Faded>{thing}};
}

}  // namespace

TESSERA_SYSTEM(fader) {
  system.on<Start, Fader>([](const Start& start, const Fader& fader, const Context& ctx) {
    const auto left = ctx.time_left<FadeAway>(start.target);
    return left ? fade(ctx.world[start.target], fader, *left) : begin(ctx.world[start.target], fader);
  });
  system.on<FadeOn, Fader>([](const FadeOn& due, const Fader& fader, const Context& ctx) {
    return fade(ctx.world[due.target], fader, ctx.time_left<FadeAway>(due.target).value_or(Duration()));
  });
  system.on<Changed<Fader>, Fader>([](const Changed<Fader>& change, const Fader& fader, const Context& ctx) {
    return change.before != nullptr ? begin(ctx.world[change.target], fader) : Commands();
  });
  system.on<Deinit, Fader>([](const Deinit& end, const Context& ctx) {
    return ctx.world[end.target] ? call_off(end.target) : Commands();
  });

  system.fallback<FadeAway, Fader>([](const FadeAway& end, const Context& ctx) -> Commands {
    if (is_player(ctx.world[end.target])) return {Unset<Fader>{end.target}};
    return {Destroy{end.target}};
  });
}

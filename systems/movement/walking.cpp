// A step that is asked for too early waits its turn. A walk ends at the first refusal, on request, or
// when the walker turns out to be somewhere else: on another floor, say.
#include "systems/movement/walking.hpp"

#include "server/prelude.hpp"
#include "systems/movement/step.hpp"

namespace {

// What is left of a walk.
struct Route {
  static constexpr Traits traits{.saved = false};
  Position from;
  std::vector<Direction> steps;
  Event then;
};
TESSERA_ATTRIBUTE(Route, from, steps)

struct WalkOn {
  static constexpr Traits traits{.saved = false};
  Entity actor;
};
TESSERA_EVENT(WalkOn, actor)

Duration rest_left(const View& walker, Time now) { return std::max(walker.get_or<NextStep>().at, now) - now; }

Commands cancel(Entity walker) {
  return {Unset<Route>{walker}, Unschedule<WalkOn>{walker}, Send{WalkCancelled{walker}}};
}

Commands proceed(const View& walker, Route route, Time now) {
  if (walker.place() != Place(route.from)) return cancel(walker);
  Commands commands{Unschedule<WalkOn>{walker}};
  if (route.steps.empty()) {
    commands.append(Unset<Route>{walker});
    if (route.then.has_value()) commands.append(Emit{std::move(route.then)});
  } else if (const Duration rest = rest_left(walker, now); rest > 0ms) {
    commands.append(Set{walker, std::move(route)});
    commands.append(Schedule{walker, rest, WalkOn{walker}});
  } else {
    const Direction direction = route.steps.front();
    route.steps.erase(route.steps.begin());
    route.from = route.from + offset(direction);
    if (route.steps.empty() && !route.then.has_value()) {
      commands.append(Unset<Route>{walker});
    } else {
      commands.append(Set{walker, std::move(route)});
    }
    commands.append(Emit{Step{walker, direction}});
  }
  return commands;
}

}  // namespace

TESSERA_SYSTEM(walking) {
  system.fallback<Walk>([](const Walk& walk, const Context& ctx) -> Commands {
    const View walker = ctx.world[walk.actor];
    return proceed(walker, {walker.place().position, walk.steps, walk.then}, ctx.now);
  });

  system.on<WalkOn, Route>([](const WalkOn& due, const Route& route, const Context& ctx) -> Commands {
    return proceed(ctx.world[due.actor], route, ctx.now);
  });

  // By a timer even when the next step is due at once, so that a long walk is never one long chain of events.
  system.after<Step>([](const Step& step, const Outcome& outcome, const Context& ctx) -> Commands {
    const View walker = ctx.world[step.actor];
    if (walker && !outcome) return cancel(walker);
    if (!walker.has<Route>()) return {};
    return {Unschedule<WalkOn>{walker}, Schedule{walker, rest_left(walker, ctx.now), WalkOn{walker}}};
  });

  system.after<Walk>([](const Walk& walk, const Outcome& outcome, const Context&) -> Commands {
    return outcome ? Commands() : cancel(walk.actor);
  });

  system.fallback<StopWalking>([](const StopWalking& stop, const Context& ctx) -> Commands {
    return ctx.world[stop.actor].has<Route>() ? cancel(stop.actor) : Commands();
  });
}

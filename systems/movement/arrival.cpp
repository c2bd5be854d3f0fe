// A chain of stairs, holes and teleports is followed to its end, with a bound. A loop leads nowhere.
#include "server/prelude.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"
#include "systems/staff/ghost.hpp"

namespace {

constexpr std::size_t links_max = 16;

// Stairs, a hole or a teleport have led a creature on, so it never stood there. One for each thing on that
// tile.
struct PassedOver {
  Entity actor;
  Entity target;
  Position position;
  std::optional<Position> from;
};
TESSERA_EVENT(PassedOver, actor, target, position, from)

void tell_of_trail(const World& world, const Arrive& arrive, Commands& commands) {
  std::optional<Position> from = world.position_of(arrive.target);
  for (const Position link : arrive.trail) {
    for (const View thing : world.at(link)) {
      if (link != arrive.to && !thing.has<Creature>())
        commands.append(Emit{PassedOver{arrive.target, thing, link, from}});
    }
    from = link;
  }
}

}  // namespace

Position tessera::end_of_chain(const World& world, Position start) {
  std::vector<Position> trail{start};
  for (;;) {
    auto next = stairs_landing(world, trail.back());
    if (!next) next = teleport_landing(world, trail.back());
    if (next && std::ranges::count(trail, *next) > 0) return start;
    if (!next || trail.size() > links_max) return trail.back();
    trail.push_back(*next);
  }
}

TESSERA_SYSTEM(arrival) {
  system.before<Arrive>([](Arrive& arrive, const Context& ctx) -> Verdict {
    if (ctx.world.at(arrive.to).empty()) return refuse("Sorry, not possible.");
    const bool is_loop = std::ranges::count(arrive.trail, arrive.to) > 0;
    if (!is_loop && arrive.trail.size() <= links_max) return allow;
    log::warning("the stairs or teleports from {} {}; check the map at {}", arrive.trail.front(),
                 is_loop ? "go in a loop" : fmt::format("chain over {} times", links_max),
                 arrive.trail.back());
    arrive.to = is_loop ? arrive.trail.front() : arrive.trail.back();
    arrive.is_final = true;
    return allow;
  });

  system.fallback<Arrive>([](const Arrive& arrive, const Context& ctx) -> Commands {
    Commands commands{Move{arrive.target, arrive.to}};
    const View mover = ctx.world[arrive.target];
    if (!arrive.trail.empty() && mover.has<Creature>() && !mover.has<Ghost>())
      tell_of_trail(ctx.world, arrive, commands);
    return commands;
  });
}

// A chain of stairs, holes and teleports is followed to its end, with a bound. A loop leads nowhere.
#include "server/prelude.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"

namespace {
constexpr std::size_t links_max = 16;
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

  system.fallback<Arrive>([](const Arrive& arrive, const Context&) -> Commands {
    return {Move{arrive.target, arrive.to}};
  });
}

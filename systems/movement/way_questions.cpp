// Lets scripts ask for a path, and whether a line is clear.
#include "server/prelude.hpp"
#include "systems/movement/paths.hpp"
#include "systems/things/sight_line.hpp"

namespace {

// Only asked: the actor's steps to a tile within that distance of `to`. It is refused if there are none.
struct FindPath {
  Entity actor;
  Position to;
  Ranged<0, 100> distance = 1;
  bool needs_line = false;
  std::vector<Direction> steps;
};
TESSERA_REQUEST(FindPath, actor, to, distance, needs_line, steps)

// Only asked: it is refused if something between the two tiles blocks missiles.
struct CheckLine {
  Position from;
  Position to;
};
TESSERA_REQUEST(CheckLine, from, to)

constexpr int line_max = 255;

}  // namespace

TESSERA_SYSTEM(way_questions) {
  system.before<FindPath>([](FindPath& find, const Context& ctx) -> Verdict {
    const View walker = ctx.world[find.actor];
    if (!walker.place().is_tile() || walker.place().position.z != find.to.z)
      return refuse("There is no way.");
    auto steps = find_path_for(ctx.world, walker, {find.to, find.distance, find.needs_line});
    if (!steps) return refuse("There is no way.");
    find.steps = std::move(*steps);
    return allow;
  });

  system.before<CheckLine>([](const CheckLine& line, const Context& ctx) -> Verdict {
    const Position by = line.to - line.from;
    const bool is_near = std::abs(by.x) <= line_max && std::abs(by.y) <= line_max;
    return is_near && is_line_clear(ctx.world, line.from, line.to) ? allow
                                                                   : refuse("You cannot throw there.");
  });
}

#include "systems/things/sight_line.hpp"

#include "systems/movement/terrain.hpp"

namespace tessera {

std::vector<Position> sight_line(Position from, Position to) {
  const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const auto turned = [&](Position at) { return is_steep ? Position{at.y, at.x, at.z} : at; };
  Position start = turned(from), end = turned({to.x, to.y, from.z});
  if (end.x < start.x) std::swap(start, end);

  const std::int64_t steps = end.x - start.x, change = end.y - start.y;
  std::vector<Position> line;
  line.reserve(static_cast<std::size_t>(steps));
  for (int step = 1; step < steps; ++step) {
    // start + step * change / steps + 1/10, over one denominator. On the map it is never negative.
    const std::int64_t across = (10 * (start.y * steps + step * change) + steps) / (10 * steps);
    line.push_back(turned({start.x + step, static_cast<int>(across), start.z}));
  }
  return line;
}

bool is_line_clear(const World& world, Position from, Position to) {
  return std::ranges::none_of(sight_line(from, to),
                              [&](Position at) { return world.at(at).has<BlocksMissiles>(); });
}

}  // namespace tessera

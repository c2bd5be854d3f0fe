#include "systems/movement/paths.hpp"

#include <queue>

#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/sight_line.hpp"

namespace tessera {
namespace {

constexpr int straight_cost = 10;
constexpr int diagonal_cost = 25;
constexpr int unknown = -1;
constexpr int closed = -2;

// What is known of each tile within range.
class Grid {
 public:
  struct Node {
    int cost = std::numeric_limits<int>::max();
    Direction reached_by = Direction::north;
    int toll = unknown;
  };

  explicit Grid(Position centre) : centre_(centre) {}

  bool contains(Position at) const { return distance(at, centre_) <= path_range; }
  Node& operator[](Position at) {
    return nodes_.at(at.x - centre_.x + path_range).at(at.y - centre_.y + path_range);
  }

  std::vector<Direction> steps_to(Position at) {
    std::vector<Direction> steps;
    for (; at != centre_; at = at - offset(steps.back())) steps.push_back((*this)[at].reached_by);
    std::ranges::reverse(steps);
    return steps;
  }

 private:
  static constexpr std::size_t side = 2 * path_range + 1;

  Position centre_;
  std::array<std::array<Node, side>, side> nodes_;
};

}  // namespace

// A*. Ties go by position, so that the way found does not depend on the queue's implementation.
std::optional<std::vector<Direction>> find_path(const World& world, Position start, const PathGoal& goal,
                                                const Toll& toll) {
  if (start.z != goal.position.z) return std::nullopt;
  const auto least_cost = [&](Position at) {
    const Position by = at - goal.position;
    return straight_cost *
           (std::max(std::abs(by.x) - goal.distance, 0) + std::max(std::abs(by.y) - goal.distance, 0));
  };

  Grid grid(start);
  using Candidate = std::tuple<int, int, Position>;  // of two alike, the nearer to the goal goes first
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
  grid[start].cost = 0;
  frontier.emplace(least_cost(start), least_cost(start), start);
  while (!frontier.empty()) {
    const auto [estimate, left, at] = frontier.top();
    frontier.pop();
    if (estimate > grid[at].cost + left) continue;
    if (left == 0 && (!goal.needs_line || is_line_clear(world, at, goal.position))) return grid.steps_to(at);
    for (const Direction direction : directions) {
      const Position next = at + offset(direction);
      if (!grid.contains(next)) continue;
      Grid::Node& node = grid[next];
      if (node.toll == unknown) node.toll = toll(world.at(next)).value_or(closed);
      const int cost = grid[at].cost + (is_diagonal(direction) ? diagonal_cost : straight_cost) + node.toll;
      if (node.toll == closed || cost >= node.cost) continue;
      node.cost = cost;
      node.reached_by = direction;
      frontier.emplace(cost + least_cost(next), least_cost(next), next);
    }
  }
  return std::nullopt;
}

std::optional<std::vector<Direction>> find_path_for(const World& world, Entity walker, const PathGoal& goal) {
  const View creature = world[walker];
  if (!creature.place().is_tile()) return std::nullopt;
  return find_path(world, creature.place().position, goal, [&](const Tile& tile) {
    const bool is_open = !tile.has<BlocksPaths>() && !leads_elsewhere(tile) && check_entry(tile, creature);
    return is_open ? std::optional(0) : std::nullopt;
  });
}

std::optional<std::vector<Direction>> find_path_next_to(const World& world, Entity walker, Position goal) {
  return find_path_for(world, walker, {goal});
}

}  // namespace tessera

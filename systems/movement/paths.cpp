#include "systems/movement/paths.hpp"

#include <queue>

#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera {
namespace {

constexpr int straight_cost = 10;
constexpr int diagonal_cost = 25;

// What is known of each tile within range.
class Grid {
 public:
  struct Node {
    int cost = std::numeric_limits<int>::max();
    Direction reached_by = Direction::north;
    std::optional<bool> is_open;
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
std::optional<std::vector<Direction>> find_path_next_to(const World& world, Entity walker, Position goal) {
  const View creature = world[walker];
  const Position start = creature.place().position;
  if (!creature.place().is_tile() || start.z != goal.z) return std::nullopt;
  const auto least_cost = [&](Position at) {
    return straight_cost *
           (std::max(std::abs(at.x - goal.x) - 1, 0) + std::max(std::abs(at.y - goal.y) - 1, 0));
  };
  const auto is_open = [&](const Tile& tile) {
    return !tile.has<BlocksPaths>() && !leads_elsewhere(tile) && check_entry(tile, creature).has_value();
  };

  Grid grid(start);
  using Candidate = std::pair<int, Position>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
  grid[start].cost = 0;
  frontier.emplace(least_cost(start), start);
  while (!frontier.empty()) {
    const auto [estimate, at] = frontier.top();
    frontier.pop();
    if (estimate > grid[at].cost + least_cost(at)) continue;
    if (distance(at, goal) <= 1) return grid.steps_to(at);
    for (const Direction direction : directions) {
      const Position next = at + offset(direction);
      const int cost = grid[at].cost + (is_diagonal(direction) ? diagonal_cost : straight_cost);
      if (!grid.contains(next) || cost >= grid[next].cost) continue;
      Grid::Node& node = grid[next];
      if (!node.is_open) node.is_open = is_open(world.at(next));
      if (!*node.is_open) continue;
      node.cost = cost;
      node.reached_by = direction;
      frontier.emplace(cost + least_cost(next), next);
    }
  }
  return std::nullopt;
}

}  // namespace tessera

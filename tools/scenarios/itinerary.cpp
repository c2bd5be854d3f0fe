#include "tools/scenarios/itinerary.hpp"

#include <queue>

#include "systems/creatures/creature.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"

namespace tessera::scenarios {
namespace {

// In straight steps. Nothing if the player cannot take it.
std::optional<int> cost_of(const World& world, Entity player, Position from, const Way& way) {
  constexpr int diagonal = 3, handling = 4, detour_max = 20;
  switch (way.kind) {
    case Way::Kind::obstacle:
    case Way::Kind::script: return std::nullopt;
    case Way::Kind::rope:
    case Way::Kind::dig: return tool_for(world, player, way) ? std::optional(handling) : std::nullopt;
    case Way::Kind::door:
    case Way::Kind::use: return handling;
    case Way::Kind::step: break;
  }
  const Tile tile = world.at(way.via);
  const bool is_hazard = tile.has<Creature>() || (tile.has<BlocksPaths>() && way.to == way.via);
  return (way.via.x != from.x && way.via.y != from.y ? diagonal : 1) + (is_hazard ? detour_max : 0);
}

}  // namespace

Entity tool_for(const World& world, Entity player, const Way& way) {
  const View thing = world[way.thing];
  const auto fits = [&](const View& tool) {
    if (way.kind == Way::Kind::rope) return tool.has<Rope>();
    if (way.kind == Way::Kind::dig)
      return tool.has<Digs>() && tool.get<Digs>()->as == thing.get_or<Diggable>().with;
    return thing.get_or<Door>().state == DoorState::locked && tool.has<Key>() && thing.has<Action>() &&
           tool.get_or<Action>().id == thing.get<Action>()->id;
  };
  for (const Entity tool : carried_by(world, player)) {
    if (fits(world[tool])) return tool;
  }
  return {};
}

// Dijkstra's search, since stairs and teleports leave no estimate of what is left.
std::optional<std::vector<Way>> plan_itinerary(const World& world, Entity player, Destination destination,
                                               const std::set<Position>& barred) {
  struct Reached {
    int cost = 0;
    Position from;
    Way by;
  };
  using Candidate = std::pair<int, Position>;
  const Position start = world[player].place().position;
  Ways ways(world);
  PositionMap<Reached> reached{{start, {}}};
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
  for (frontier.emplace(0, start); !frontier.empty();) {
    const auto [so_far, at] = frontier.top();
    frontier.pop();
    if (so_far > reached.at(at).cost) continue;
    if (destination.holds(at)) {
      std::vector<Way> itinerary;
      for (Position back = at; back != start; back = reached.at(back).from)
        itinerary.push_back(reached.at(back).by);
      std::ranges::reverse(itinerary);
      return itinerary;
    }
    for (const Way& way : ways.from(at)) {
      if (barred.contains(way.via)) continue;
      const auto cost = cost_of(world, player, at, way);
      const auto known = reached.find(way.to);
      if (!cost || (known != reached.end() && known->second.cost <= so_far + *cost)) continue;
      reached[way.to] = {so_far + *cost, at, way};
      frontier.emplace(so_far + *cost, way.to);
    }
  }
  return std::nullopt;
}

}  // namespace tessera::scenarios

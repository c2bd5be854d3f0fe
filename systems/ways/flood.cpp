#include "systems/ways/flood.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/npcs/travel.hpp"
#include "systems/ways/marks.hpp"

namespace tessera {
namespace {

// A passenger who finds no room at the end of the route is put beside it.
Position quay_at(Position wanted, Ways& ways) {
  if (ways.is_floor(wanted)) return wanted;
  for (const Position beside : square_around(wanted, 1)) {
    if (ways.is_floor(beside)) return beside;
  }
  return wanted;
}

// From each tile at which an NPC hears a customer, where it takes one.
PositionMap<std::vector<Position>> passages_of(const World& world, Ways& ways, int hearing) {
  PositionMap<std::vector<Position>> passages;
  for (const auto& [at, kind, source] : dwellers_of(world)) {
    std::vector<Position> ends;
    for (const Route& route : kind.get_or<Ferry>().routes) ends.push_back(quay_at(route.to, ways));
    if (const auto to = kind.get_or<ScriptedWay>().to) ends.push_back(*to);
    if (ends.empty()) continue;
    for (const Position near : square_around(at, hearing))
      std::ranges::copy(ends, std::back_inserter(passages[near]));
  }
  return passages;
}

}  // namespace

std::vector<Dweller> dwellers_of(const World& world) {
  std::vector<Dweller> all;
  const auto add = [&](Position at, const std::vector<SpawnChoice>& choices, const View& source) {
    for (const SpawnChoice& choice : choices) all.push_back({at, world.view(choice.creature), source});
  };
  for (const SpawnPoint& point : world.root().get_or<SpawnPoints>().all)
    add(point.position, point.choices, {});
  for (const Entity one : world.all_with(type_of<Spawner>())) {
    const Spawner spawner = world[one].get_or<Spawner>();
    if (const auto at = spawner.position ? spawner.position : world.position_of(one))
      add(*at, spawner.choices, world[one]);
  }
  for (const Entity one : world.all_with(type_of<Creature>())) {
    if (const auto at = world.position_of(one)) all.push_back({*at, world[one], world[one]});
  }
  return all;
}

std::vector<Position> square_around(Position centre, int radius) {
  std::vector<Position> all;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) all.push_back(centre + Position{x, y, 0});
  }
  return all;
}

Result<Flood> Flood::from(Position start, const World& world, Ways& ways, int hearing) {
  const auto passages = passages_of(world, ways, hearing);
  Flood flood;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> to_and_from;
  for (std::uint32_t next = flood.index_of(start); next < flood.tiles_.size(); ++next) {
    if (flood.tiles_.size() > tiles_max) return fail("over the limit of {} tiles within reach", tiles_max);
    const Position at = flood.tiles_[next];
    for (const Way& way : ways.from(at)) to_and_from.emplace_back(flood.index_of(way.to), next);
    if (const auto ends = passages.find(at); ends != passages.end()) {
      for (const Position end : ends->second) to_and_from.emplace_back(flood.index_of(end), next);
    }
  }
  flood.find_returns(std::move(to_and_from));
  return flood;
}

bool Flood::reaches(Position at, int within) const {
  if (indexes_.contains(at)) return true;
  return std::ranges::any_of(square_around(at, within),
                             [&](Position near) { return indexes_.contains(near); });
}

std::uint32_t Flood::index_of(Position at) {
  const auto [found, is_new] = indexes_.try_emplace(at, static_cast<std::uint32_t>(tiles_.size()));
  if (is_new) tiles_.push_back(at);
  return found->second;
}

void Flood::find_returns(std::vector<std::pair<std::uint32_t, std::uint32_t>> to_and_from) {
  std::ranges::sort(to_and_from);
  returns_.assign(tiles_.size(), false);
  returns_[0] = true;
  for (std::vector<std::uint32_t> open{0}; !open.empty();) {
    const auto into =
        std::ranges::equal_range(to_and_from, open.back(), {}, [](auto way) { return way.first; });
    open.pop_back();
    for (const auto& [to, from] : into) {
      if (!returns_[from]) open.push_back(from);
      returns_[from] = true;
    }
  }
}

}  // namespace tessera

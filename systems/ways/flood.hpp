// All that a player can get to from one tile, and from where it can get back.
#pragma once

#include "server/base/result.hpp"
#include "systems/ways/ways.hpp"

namespace tessera {

// A monster or NPC that the map places, or has a spawner or a spawn point for.
struct Dweller {
  Position at;
  View kind;
  View source;  // nothing, for a spawn point
};

std::vector<Dweller> dwellers_of(const World& world);

// The tiles of a floor that are at most that far from one.
std::vector<Position> square_around(Position centre, int radius);

class Flood {
 public:
  static constexpr std::size_t tiles_max = 5'000'000;

  // Ferries count, for those who get within `hearing` of one.
  static Result<Flood> from(Position start, const World& world, Ways& ways, int hearing);

  // The start is the first.
  const std::vector<Position>& tiles() const { return tiles_; }
  bool reaches(Position at, int within = 0) const;
  bool returns_from(Position at) const { return returns_.at(indexes_.at(at)); }

 private:
  std::uint32_t index_of(Position at);
  void find_returns(std::vector<std::pair<std::uint32_t, std::uint32_t>> to_and_from);

  std::vector<Position> tiles_;
  PositionMap<std::uint32_t> indexes_;
  std::vector<bool> returns_;
};

}  // namespace tessera

// What a map or a piece is going to have on its tiles, as far as dressing them depends on it.
#pragma once

#include "systems/maps/dressing.hpp"
#include "systems/maps/position_map.hpp"

namespace tessera {

class Survey {
 public:
  struct Border {
    Position at;
    PrefabId prefab;
  };

  explicit Survey(const Prefabs& prefabs) : prefabs_(prefabs) {}

  // With its parts, in the order of laying. It must outlive this.
  void note(Position at, const Blueprint& thing, bool is_dressed, std::size_t depth = 0);
  std::size_t things_noted() const { return things_noted_; }

  // Those that the dressed grounds lack, tile by tile.
  std::vector<Border> borders() const;
  // Makes it the variant for that place, if it has one. What it overrides stays.
  void join(Position at, Blueprint& thing) const;

 private:
  struct Spot {
    const Borders* ground = nullptr;
    bool is_dressed = false;  // its ground is
    bool has_joins = false;
    std::vector<PrefabId> borders;
  };

  const Spot& spot(Position at) const;

  const Prefabs& prefabs_;
  PositionMap<Spot> spots_;
  std::size_t things_noted_ = 0;
};

}  // namespace tessera

// What a map or a piece is going to have on its tiles, as far as dressing them depends on it.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "systems/maps/dressing.hpp"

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
  struct Hash {
    std::size_t operator()(Position at) const { return boost::hash_value(std::tuple(at.x, at.y, at.z)); }
  };

  const Spot& spot(Position at) const;

  const Prefabs& prefabs_;
  boost::unordered_flat_map<Position, Spot, Hash> spots_;
  std::size_t things_noted_ = 0;
};

}  // namespace tessera

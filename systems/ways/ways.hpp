// The map as a graph: where a player can get from a tile with one step or one use. It ignores creatures, and
// does not ask who has a door's key, level or quest.
#pragma once

#include "server/world/world.hpp"
#include "systems/maps/position_map.hpp"

namespace tessera {

struct Way {
  enum class Kind : std::uint8_t {
    step,
    door,      // which is opened, and then stepped into
    obstacle,  // which is moved aside, likewise
    dig,       // likewise
    use,       // a ladder or a grate
    rope,
    script
  };

  Kind kind = Kind::step;
  Position via;  // the tile that is stepped on, or that has the thing
  Position to;   // where one ends up
  Entity thing;
};

// It remembers the tiles that it has seen, so it is good until the world changes.
class Ways {
 public:
  explicit Ways(const World& world) : world_(world) {}

  std::vector<Way> from(Position start);

  // Whether one can come to stand there, if need be by opening or moving something.
  bool is_floor(Position at);
  // Stairs, a teleport, a ladder or the like on that tile that leads nowhere, or nothing.
  Entity dead_end(Position at) { return spot(at).dead_end; }

 private:
  struct Spot {
    std::optional<Way> entry;
    std::vector<Way> uses;  // from the tile or beside it
    Entity dead_end;
  };

  Spot examine(const Tile& tile) const;
  const Spot& spot(Position at);

  const World& world_;
  PositionMap<Spot> spots_;
};

}  // namespace tessera

// What one native client has been told of the map. A change only marks what it may have altered; `refresh`
// looks at that again, and tells what differs.
#pragma once

#include "systems/net/native/describer.hpp"

namespace tessera::native {

class Surroundings {
 public:
  // These two are for what the player sees from where it is at the time.
  void mark_tile(Position tile);
  void mark_creature(Entity creature);
  // How the player stands to others has changed.
  void mark_all_creatures() { are_creatures_stale_ = true; }
  void mark_own_move();
  void mark_all() { is_all_stale_ = true; }
  // The chunks too, after the prefabs have changed.
  void mark_scenery() { is_all_stale_ = is_scenery_stale_ = true; }

  bool knows(Entity creature) const { return creatures_.contains(creature); }

  // The player must be on a tile.
  void refresh(Describer& describer, Outbox& outbox, const View& player);

 private:
  // With more marks than this, all is looked at again.
  static constexpr std::size_t marks_max = 4096;

  void refresh_chunks(Describer& describer, Outbox& outbox, Position centre);
  void refresh_tile(Describer& describer, Outbox& outbox, Position position);
  void shift_view(Describer& describer, Outbox& outbox, Position centre);
  void refresh_creatures(Describer& describer, Outbox& outbox, const View& player);

  Position centre_;
  boost::unordered_flat_map<std::uint64_t, std::shared_ptr<const Chunk>> chunks_;
  boost::unordered_flat_map<std::uint64_t, SharedPiece> tiles_;  // those with more than scenery
  boost::unordered_flat_map<Entity, Acquaintance> creatures_;

  std::vector<Position> stale_tiles_;
  std::vector<Entity> stale_creatures_;
  bool has_moved_ = false;
  bool are_creatures_stale_ = false;
  bool is_all_stale_ = true;
  bool is_scenery_stale_ = false;
};

}  // namespace tessera::native

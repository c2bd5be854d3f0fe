// The map as native clients are told it: chunks of scenery, and what each tile has beyond that.
#pragma once

#include "systems/net/native/catalogue.hpp"

namespace tessera::native {

// The still items of the map as it was made. Play does not change it, so all clients share one.
struct Chunk {
  static constexpr int side = 16;
  static Position origin_of(Position tile) { return {tile.x / side * side, tile.y / side * side, tile.z}; }

  Piece piece;  // with no bytes, if it has no scenery
  TypeNumbers types;
  std::vector<std::uint32_t> starts;  // of each tile in `types`, and their end; none, if there are no types

  // Of one of its tiles, from the bottom.
  std::span<const TypeNumber> at(Position tile) const;
};

// Of a valid position, for hash maps.
constexpr std::uint64_t key_of(Position at) { return Entity::mapped(at, 0).bits(); }
constexpr Position position_of_key(std::uint64_t key) { return Entity::from_bits(key).origin(); }

struct StackEntry {
  View item;
  Shown as;
};

class Atlas {
 public:
  Atlas(const World& world, Catalogue& catalogue, std::size_t tile_items_max)
      : world_(world), catalogue_(catalogue), tile_items_max_(tile_items_max) {}

  // It is kept for as long as anyone holds it.
  std::shared_ptr<const Chunk> chunk(Position origin);
  // After the prefabs have changed.
  void forget_chunks() { chunks_.clear(); }

  // The items that are shown there, as they are drawn. It is good until the next call of anything here.
  std::span<const StackEntry> stack(const Tile& tile);

  // Null if it has only its scenery. It is worked out once, until `forget_tiles`.
  SharedPiece describe(const Tile& tile, const Chunk& chunk);
  static Piece describe_as_empty(Position tile);
  void forget_tiles();

 private:
  void add_to_stack(const View& thing);
  void sort_stack();

  const World& world_;
  Catalogue& catalogue_;
  std::size_t tile_items_max_;
  std::vector<StackEntry> stack_;
  boost::unordered_flat_map<std::uint64_t, std::weak_ptr<const Chunk>> chunks_;
  std::size_t sweep_at_ = 0;
  boost::unordered_flat_map<std::uint64_t, SharedPiece> tiles_;
};

}  // namespace tessera::native

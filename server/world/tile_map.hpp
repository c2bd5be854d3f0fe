// The tiles, in hashed sectors, so that empty space costs nothing.
#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>

#include "server/world/view.hpp"

namespace tessera {

class TileMap {
 public:
  static constexpr int sector_side = 16;
  static constexpr std::size_t sector_tiles = std::size_t{sector_side} * sector_side;

  // Of a valid position.
  static std::uint32_t sector_key(Position at) {
    return static_cast<std::uint32_t>(at.z << 24 | at.y / sector_side << 12 | at.x / sector_side);
  }
  static std::size_t tile_index(Position at) { return at.x % sector_side * sector_side + at.y % sector_side; }
  static Position position_of(std::uint32_t key, std::size_t tile) {
    const auto field = [key](int shift) { return static_cast<int>(key >> shift & 0xFFF); };
    const int index = static_cast<int>(tile);
    return {field(0) * sector_side + index / sector_side, field(12) * sector_side + index % sector_side,
            field(24)};
  }

  // The map as it was loaded: all of a sector's cells in one array, tile after tile.
  // A tile that differs from that has a stack of its own, for as long as it differs.
  struct Sector {
    std::vector<Cell> cells;
    std::array<std::uint32_t, sector_tiles + 1> starts{};
    std::array<Flags, sector_tiles> flags{};
    std::array<std::uint32_t, sector_tiles> own_stack{};  // 0, or 1 more than an index of stacks_
  };

  Stack at(Position position) const;
  // What the map had at that ordinal, or the record that it has been given since.
  std::optional<Cell> original(Position position, std::uint16_t ordinal) const;
  // The tiles that have a stack of their own, in no order.
  std::vector<Position> restacked() const;

  // All these take valid positions and indexes.
  Sector& sector(std::uint32_t key);
  void insert(Position position, std::size_t index, Cell cell);
  void erase(Position position, std::size_t index);
  void forward(Position position, std::uint16_t ordinal, Cell record);
  void set_flags(Position position, Flags flags);
  // `order` has each index of the tile once.
  void reorder(Position position, std::span<const std::size_t> order);

  const Sector& sector(std::uint32_t key) const { return *sectors_.at(key); }
  template <class Visit>
  void for_each_sector(Visit visit) const {
    for (const auto& [key, sector] : sectors_) visit(key, *sector);
  }

  template <class Visit>
  void for_each_position(Visit visit) const {
    for (const auto& [key, sector] : sectors_) {
      for (std::size_t tile = 0; tile < sector_tiles; ++tile) visit(position_of(key, tile));
    }
  }

 private:
  struct OwnStack {
    std::optional<Position> position;  // none while it is spare
    std::vector<Cell> cells;
    std::vector<std::uint16_t> ordinals;
  };

  const Sector* find(Position position) const;
  static std::span<const Cell> originals(const Sector& sector, std::size_t tile);
  OwnStack& own_stack(Sector& sector, Position position);
  void drop_if_original(Sector& sector, std::size_t tile);

  boost::unordered_flat_map<std::uint32_t, std::unique_ptr<Sector>> sectors_;
  std::vector<OwnStack> stacks_;
  std::vector<std::uint32_t> spare_stacks_;  // they keep their memory, so a step allocates none
};

}  // namespace tessera

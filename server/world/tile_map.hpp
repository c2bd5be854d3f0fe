// The tiles, in hashed sectors, so that empty space costs nothing.
#pragma once

#include <array>
#include <bitset>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>

#include "server/world/view.hpp"

namespace tessera {

class TileMap {
 public:
  static constexpr int sector_side = 16;
  static constexpr std::size_t sector_tiles = std::size_t{sector_side} * sector_side;
  using TileSet = std::bitset<sector_tiles>;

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
    struct Slot {
      std::uint32_t start : 24 = 0;  // in `cells`
      std::uint32_t kind : 8 = 0;    // in `kinds`
    };

    TileSet touched;  // those with a stack of their own, or a record in `cells`
    std::vector<Cell> cells;
    std::vector<Flags> kinds{0};  // a sector's tiles have few different flags
    // By tile, once any has had one: 0, or 1 more than an index of stacks_.
    std::vector<std::uint32_t> own_stacks;
    std::array<Slot, sector_tiles + 1> slots{};

    std::span<const Cell> originals(std::size_t tile) const {
      return std::span(cells).subspan(slots[tile].start, slots[tile + 1].start - slots[tile].start);
    }
    Flags flags(std::size_t tile) const { return kinds[slots[tile].kind]; }
    void set_flags(std::size_t tile, Flags wanted);
    std::uint32_t own_stack(std::size_t tile) const {
      return touched[tile] && !own_stacks.empty() ? own_stacks[tile] : 0;
    }
  };

  // Of that position's sector, or null if there is none. All other tiles there are as the map was loaded.
  const TileSet* touched(Position position) const;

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
  OwnStack& own_stack(Sector& sector, Position position);
  void drop_if_original(Sector& sector, std::size_t tile);

  boost::unordered_flat_map<std::uint32_t, std::unique_ptr<Sector>> sectors_;
  std::vector<OwnStack> stacks_;
  std::vector<std::uint32_t> spare_stacks_;  // they keep their memory, so a step allocates none
};

}  // namespace tessera

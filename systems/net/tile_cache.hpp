// The tiles that play has not touched, as each classic version is told them. Most of a step's row is such
// tiles.
#pragma once

#include <functional>

#include "protocol/classic/things.hpp"
#include "server/world/storage.hpp"

namespace tessera::net {

class TileCache {
  struct Sector {
    TileMap::TileSet known;
    classic::Bytes bytes;
    std::array<std::uint16_t, TileMap::sector_tiles + 1> starts{};
  };

 public:
  // About 64 MB. One more empties it.
  static constexpr std::size_t sectors_max = 32'768;

  // Writes a tile's things, or returns false if it must be described afresh each time.
  using Encode = std::function<bool(const Tile&, classic::Writer&)>;

  // For one description, during which the world stands still. It is quick while it stays in one sector.
  class Cursor {
   public:
    Cursor(TileCache& cache, const classic::Version& version, Encode encode)
        : cache_(cache), version_(version), encode_(std::move(encode)) {}

    // No bytes where there is no tile, and nothing for one that must be described afresh.
    std::optional<classic::ByteView> at(Position position) {
      if (!position.is_valid()) return classic::ByteView();
      if (TileMap::sector_key(position) != key_) enter(position);
      if (sector_ == nullptr) return classic::ByteView();
      const std::size_t tile = TileMap::tile_index(position);
      if ((*touched_)[tile] || !sector_->known[tile]) return std::nullopt;
      return std::span(sector_->bytes).first(sector_->starts[tile + 1]).subspan(sector_->starts[tile]);
    }

   private:
    void enter(Position position);
    std::unique_ptr<Sector> encode_sector() const;

    TileCache& cache_;
    const classic::Version& version_;
    Encode encode_;
    std::uint32_t key_ = UINT32_MAX;
    const TileMap::TileSet* touched_ = nullptr;
    const Sector* sector_ = nullptr;
  };

  explicit TileCache(const World& world) : world_(world) {}

  // After the prefabs have changed.
  void clear() { sectors_.clear(); }

 private:
  const World& world_;
  boost::unordered_flat_map<std::pair<const classic::Version*, std::uint32_t>, std::unique_ptr<Sector>>
      sectors_;
};

}  // namespace tessera::net

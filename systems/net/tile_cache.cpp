#include "systems/net/tile_cache.hpp"

namespace tessera::net {

void TileCache::Cursor::enter(Position position) {
  key_ = TileMap::sector_key(position);
  touched_ = Storage::of(cache_.world_).map().touched(position);
  sector_ = nullptr;
  if (touched_ == nullptr) return;
  if (cache_.sectors_.size() > sectors_max) cache_.clear();
  std::unique_ptr<Sector>& kept = cache_.sectors_[{&version_, key_}];
  if (!kept) kept = encode_sector();
  sector_ = kept.get();
}

// A tile that is touched just now stays unknown.
std::unique_ptr<TileCache::Sector> TileCache::Cursor::encode_sector() const {
  auto sector = std::make_unique<Sector>();
  classic::Writer out(sector->bytes);
  for (std::size_t index = 0; index < TileMap::sector_tiles; ++index) {
    const Tile tile = cache_.world_.at(TileMap::position_of(key_, index));
    sector->known[index] = !(*touched_)[index] && (tile.empty() || encode_(tile, out));
    out.flush();
    sector->starts[index + 1] = classic::saturate<std::uint16_t>(sector->bytes.size());
  }
  sector->bytes.shrink_to_fit();
  return sector;
}

}  // namespace tessera::net

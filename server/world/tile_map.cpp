#include "server/world/tile_map.hpp"

#include <numeric>

namespace tessera {

void TileMap::Sector::set_flags(std::size_t tile, Flags wanted) {
  const auto file = [this](std::size_t each, Flags flags) {
    auto kind = std::ranges::find(kinds, flags);
    if (kind == kinds.end()) kind = kinds.insert(kind, flags);
    slots[each].kind = static_cast<std::uint8_t>(kind - kinds.begin());
  };
  if (kinds.size() < sector_tiles) return file(tile, wanted);
  // Only those in use are kept, of which there cannot be more than tiles.
  const std::vector<Flags> old = std::exchange(kinds, {});
  for (std::size_t each = 0; each < sector_tiles; ++each)
    file(each, each == tile ? wanted : old[slots[each].kind]);
}

const TileMap::Sector* TileMap::find(Position position) const {
  if (!position.is_valid()) return nullptr;
  const auto found = sectors_.find(sector_key(position));
  return found != sectors_.end() ? found->second.get() : nullptr;
}

const TileMap::TileSet* TileMap::touched(Position position) const {
  const Sector* sector = find(position);
  return sector != nullptr ? &sector->touched : nullptr;
}

Stack TileMap::at(Position position) const {
  const Sector* sector = find(position);
  if (sector == nullptr) return {};
  const std::size_t tile = tile_index(position);
  if (sector->own_stack(tile) == 0) return {.cells = sector->originals(tile), .flags = sector->flags(tile)};
  const OwnStack& own = stacks_[sector->own_stack(tile) - 1];
  return {own.cells, own.ordinals, sector->flags(tile)};
}

std::optional<Cell> TileMap::original(Position position, std::uint16_t ordinal) const {
  const Sector* sector = find(position);
  if (sector == nullptr) return std::nullopt;
  const auto cells = sector->originals(tile_index(position));
  return ordinal < cells.size() ? std::optional(cells[ordinal]) : std::nullopt;
}

TileMap::Sector& TileMap::sector(std::uint32_t key) {
  std::unique_ptr<Sector>& sector = sectors_[key];
  if (!sector) sector = std::make_unique<Sector>();
  return *sector;
}

std::vector<Position> TileMap::restacked() const {
  std::vector<Position> positions;
  for (const OwnStack& own : stacks_) {
    if (own.position) positions.push_back(*own.position);
  }
  return positions;
}

TileMap::OwnStack& TileMap::own_stack(Sector& sector, Position position) {
  const std::size_t tile = tile_index(position);
  if (sector.own_stack(tile) != 0) return stacks_[sector.own_stack(tile) - 1];
  if (spare_stacks_.empty()) {
    stacks_.emplace_back();
    spare_stacks_.push_back(static_cast<std::uint32_t>(stacks_.size()));
  }
  sector.own_stacks.resize(sector_tiles);
  sector.touched[tile] = true;
  sector.own_stacks[tile] = spare_stacks_.back();
  spare_stacks_.pop_back();
  OwnStack& own = stacks_[sector.own_stack(tile) - 1];
  const auto cells = sector.originals(tile);
  own.position = position;
  own.cells.assign(cells.begin(), cells.end());
  own.ordinals.resize(cells.size());
  std::iota(own.ordinals.begin(), own.ordinals.end(), 0);
  return own;
}

void TileMap::drop_if_original(Sector& sector, std::size_t tile) {
  OwnStack& own = stacks_[sector.own_stack(tile) - 1];
  if (!std::ranges::equal(own.cells, sector.originals(tile))) return;
  for (std::size_t index = 0; index < own.cells.size(); ++index) {
    if (!own.cells[index].is_record() && own.ordinals[index] != index) return;
  }
  own.position.reset();
  spare_stacks_.push_back(std::exchange(sector.own_stacks[tile], 0));
  sector.touched[tile] = std::ranges::any_of(own.cells, &Cell::is_record);
}

void TileMap::insert(Position position, std::size_t index, Cell cell) {
  Sector& home = sector(sector_key(position));
  OwnStack& own = own_stack(home, position);
  const auto offset = static_cast<std::ptrdiff_t>(index);
  own.cells.insert(own.cells.begin() + offset, cell);
  own.ordinals.insert(own.ordinals.begin() + offset, 0);  // a record knows its own handle
  drop_if_original(home, tile_index(position));
}

void TileMap::erase(Position position, std::size_t index) {
  Sector& home = sector(sector_key(position));
  OwnStack& own = own_stack(home, position);
  const auto offset = static_cast<std::ptrdiff_t>(index);
  own.cells.erase(own.cells.begin() + offset);
  own.ordinals.erase(own.ordinals.begin() + offset);
  drop_if_original(home, tile_index(position));
}

void TileMap::forward(Position position, std::uint16_t ordinal, Cell record) {
  Sector& home = sector(sector_key(position));
  const std::size_t tile = tile_index(position);
  home.cells[home.slots[tile].start + ordinal] = record;
  home.touched[tile] = true;
  if (home.own_stack(tile) == 0) return;
  OwnStack& own = own_stack(home, position);
  for (std::size_t index = 0; index < own.cells.size(); ++index) {
    if (!own.cells[index].is_record() && own.ordinals[index] == ordinal) own.cells[index] = record;
  }
}

void TileMap::reorder(Position position, std::span<const std::size_t> order) {
  Sector& home = sector(sector_key(position));
  OwnStack& own = own_stack(home, position);
  const OwnStack old = own;
  for (std::size_t index = 0; index < order.size(); ++index) {
    own.cells[index] = old.cells[order[index]];
    own.ordinals[index] = old.ordinals[order[index]];
  }
  drop_if_original(home, tile_index(position));
}

void TileMap::set_flags(Position position, Flags flags) {
  sector(sector_key(position)).set_flags(tile_index(position), flags);
}

}  // namespace tessera

// The inside of the world: records, tiles and indexes, kept in step as changes are applied and undone.
// It trusts its callers. Transaction checks each command before it makes a change.
#pragma once

#include "server/world/change.hpp"
#include "server/world/indexes.hpp"
#include "server/world/tile_map.hpp"

namespace tessera {

// Where an entity sorts on a tile: its layer, or past them all.
inline constexpr int loose_rank = 256;
int stack_rank(const View& entity);

class Storage {
 public:
  Storage();

  // For checks and dumps that walk the whole world, and for caches of the map.
  static const Storage& of(const World& world) { return *world.storage_; }

  View view(Entity entity) const;
  Tile tile(Position position) const { return {position, map_.at(position), records_, prefabs_}; }
  Entity root() const { return root_; }
  const Prefabs& prefabs() const { return prefabs_; }
  const TileMap& map() const { return map_; }
  const std::vector<Record>& records() const { return records_; }
  const WatcherGrid& watchers() const { return watchers_; }
  const Findables& findables() const { return findables_; }
  std::vector<Blueprint> as_mapped(Position position) const;
  std::vector<Position> touched_tiles() const;
  // All who have any of these attributes, by handle.
  std::vector<Entity> search(std::span<const Type* const> attributes) const;
  std::vector<Entity> instances(PrefabId prefab) const;
  // The items of the map that have no record, and a prefab that is true in `wanted`.
  std::vector<Entity> untouched(const std::vector<bool>& wanted) const;

  // A handle that resolves to nothing until it is spawned. Taking one invalidates no view.
  Entity reserve();
  // Gives up the record of a handle that was reserved or destroyed. Does nothing if it is alive.
  void release(Entity entity);

  // The record of an entity that exists, which an untouched item of the map is given now.
  const Record& touch(Entity entity) { return records_[index_of(entity)]; }

  // Applies a change for the first time, and fills in its indexes.
  void apply(Change& change);
  void undo(const Change& change);
  void redo(const Change& change);

 private:
  friend class Pager;
  friend class Renewal;
  friend class WorldBuilder;

  enum class Way : std::uint8_t { first, again, back };

  std::uint32_t index_of(Entity entity);
  Record& record_at(std::uint32_t index);
  std::size_t perform(const Change& change, Way way);
  void set_override(std::uint32_t index, const Type& type, const Attribute& value);

  void detach(std::uint32_t index);
  std::size_t attach(std::uint32_t index, const Place& place, std::optional<std::size_t> order);
  std::size_t order_of(const Record& record) const;
  void refresh_tile(Position position);
  void refresh_flags(Record& record) const;

  Prefabs prefabs_;
  TileMap map_;
  std::vector<Record> records_;
  std::vector<std::uint32_t> generations_;  // the next or current one of each record
  std::vector<std::uint32_t> free_;
  boost::unordered_flat_map<Entity, Blueprint> originals_;  // of the map's items that have had a record
  WatcherGrid watchers_;
  Findables findables_;
  Entity root_;
  mutable std::vector<std::vector<std::uint32_t>> sectors_by_prefab_;  // of the map; made when first needed
};

}  // namespace tessera

// What the world keeps in order to find entities without scanning.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>
#include <tuple>

#include "server/world/world.hpp"

namespace tessera {

// Watchers by the column of sectors that they stand in, through all floors.
class WatcherGrid {
 public:
  void insert(WatcherAt watcher);
  void erase(WatcherAt watcher);
  std::vector<WatcherAt> within(Position low, Position high) const;

 private:
  boost::unordered_flat_map<std::uint32_t, std::vector<WatcherAt>> columns_;
};

// Entities by the values of their findable attributes.
class Findables {
 public:
  void insert(const View& entity, const Prefabs& prefabs);
  void erase(const View& entity, const Prefabs& prefabs);

  Entity first(const Attribute& attribute, const Prefabs& prefabs) const;
  std::vector<Entity> equal(const Attribute& attribute, const Prefabs& prefabs) const;
  std::vector<Entity> all(const Type& type) const;

 private:
  using Entry = std::tuple<std::size_t, std::string, Entity>;
  static Entry entry(const Attribute& attribute, Entity entity, const Prefabs& prefabs);

  std::set<Entry> entries_;
};

}  // namespace tessera

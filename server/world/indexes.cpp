#include "server/world/indexes.hpp"

#include "server/world/tile_map.hpp"

namespace tessera {
namespace {

std::uint32_t column_key(Position at) { return TileMap::sector_key({at.x, at.y, 0}); }

}  // namespace

// By handle, so that a move which is undone leaves the order as it was.
void WatcherGrid::insert(WatcherAt watcher) {
  std::vector<WatcherAt>& column = columns_[column_key(watcher.position)];
  column.insert(std::ranges::lower_bound(column, watcher.entity, {}, &WatcherAt::entity), watcher);
}

void WatcherGrid::erase(WatcherAt watcher) {
  std::erase_if(columns_[column_key(watcher.position)],
                [&](const WatcherAt& other) { return other.entity == watcher.entity; });
}

std::vector<WatcherAt> WatcherGrid::within(Position low, Position high) const {
  constexpr int side = TileMap::sector_side;
  const auto first = [](int least) { return std::max(least, 0) / side * side; };
  constexpr std::size_t usual_most =
      42;  // the most that malloc serves from its thread's cache is 1,032 bytes
  std::vector<WatcherAt> found;
  for (int x = first(low.x); x <= std::min(high.x, Position::xy_max); x += side) {
    for (int y = first(low.y); y <= std::min(high.y, Position::xy_max); y += side) {
      const auto column = columns_.find(column_key({x, y, 0}));
      if (column == columns_.end() || column->second.empty()) continue;
      found.reserve(usual_most);
      for (const WatcherAt& watcher : column->second) {
        const auto [at_x, at_y, at_z] = watcher.position;
        if (at_x < low.x || at_x > high.x || at_y < low.y || at_y > high.y) continue;
        if (at_z >= low.z && at_z <= high.z) found.push_back(watcher);
      }
    }
  }
  return found;
}

Findables::Entry Findables::entry(const Attribute& attribute, Entity entity, const Prefabs& prefabs) {
  return {attribute.type()->id, attribute.write(&prefabs).to_string(), entity};
}

void Findables::insert(const View& entity, const Prefabs& prefabs) {
  entity.for_each_attribute([&](const Attribute& attribute) {
    if (attribute.type()->traits.findable) entries_.insert(entry(attribute, entity, prefabs));
  });
}

void Findables::erase(const View& entity, const Prefabs& prefabs) {
  entity.for_each_attribute([&](const Attribute& attribute) {
    if (attribute.type()->traits.findable) entries_.erase(entry(attribute, entity, prefabs));
  });
}

Entity Findables::first(const Attribute& attribute, const Prefabs& prefabs) const {
  const Entry least = entry(attribute, {}, prefabs);
  const auto found = entries_.lower_bound(least);
  if (found == entries_.end()) return {};
  const auto& [type, key, entity] = *found;
  return type == std::get<0>(least) && key == std::get<1>(least) ? entity : Entity();
}

std::vector<Entity> Findables::equal(const Attribute& attribute, const Prefabs& prefabs) const {
  const Entry least = entry(attribute, {}, prefabs);
  std::vector<Entity> found;
  for (auto next = entries_.lower_bound(least); next != entries_.end(); ++next) {
    const auto& [type, key, entity] = *next;
    if (type != std::get<0>(least) || key != std::get<1>(least)) break;
    found.push_back(entity);
  }
  return found;
}

std::vector<Entity> Findables::all(const Type& type) const {
  std::vector<Entity> found;
  const auto end = entries_.lower_bound({type.id + 1, {}, {}});
  for (auto next = entries_.lower_bound({type.id, {}, {}}); next != end; ++next) {
    found.push_back(std::get<Entity>(*next));
  }
  return found;
}

}  // namespace tessera

#include "server/world/verify.hpp"

#include <map>

#include "server/base/text.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

std::vector<Position> positions_with_tiles(const World& world) {
  std::vector<Position> positions;
  Storage::of(world).map().for_each_position([&](Position position) {
    if (!world.at(position).empty()) positions.push_back(position);
  });
  std::ranges::sort(positions);
  return positions;
}

std::vector<Entity> parked_entities(const World& world) {
  std::vector<Entity> entities;
  for (const Record& record : Storage::of(world).records()) {
    if (record.alive && record.place == parked) entities.push_back(record.self);
  }
  std::ranges::sort(entities);
  return entities;
}

void dump_entity(const World& world, const View& entity, std::size_t depth, std::string& out) {
  std::vector<std::string> attributes;
  entity.for_each_attribute([&](const Attribute& attribute) {
    attributes.push_back(attribute.type()->name + attribute.write(&world.prefabs()).to_string());
  });
  std::ranges::sort(attributes);
  out += fmt::format("{}{:x} \"{}\" at {}: {}\n", std::string(2 * depth, ' '), entity.handle().bits(),
                     world.prefabs()[entity.prefab()].name, write_value(entity.place()).to_string(),
                     join(attributes, " "));
  for (const Entity child : entity.children()) dump_entity(world, world[child], depth + 1, out);
}

class Verifier {
 public:
  explicit Verifier(const World& world) : world_(world) {}

  std::vector<std::string> run() {
    for (const Position position : positions_with_tiles(world_)) visit_tile(world_.at(position));
    for (const Entity entity : parked_entities(world_)) visit(world_[entity], parked);
    const Storage& storage = Storage::of(world_);
    for (const Record& record : storage.records()) {
      if (record.alive) expect(sightings_[record.self] == 1, record.self, "is not in exactly one place");
    }
    storage.map().for_each_position([&](Position position) {
      const Tile tile = world_.at(position);
      if (tile.empty() && tile.flags() != 0) faults_.push_back(fmt::format("{} has stale flags", position));
    });
    for (const Type* type : world_.prefabs().types().all()) {
      std::vector<Entity> indexed = storage.findables().all(*type);
      std::ranges::sort(indexed);
      std::ranges::sort(findable_[type]);
      if (indexed != findable_[type]) faults_.push_back("the index of " + type->name + " is stale");
    }
    return faults_;
  }

 private:
  void expect(bool holds, Entity entity, std::string_view otherwise) {
    if (!holds) faults_.push_back(fmt::format("entity {:x} {}", entity.bits(), otherwise));
  }

  void visit_tile(const Tile& tile) {
    Flags flags = 0;
    int rank = 0;
    std::vector<Entity> watchers;
    for (const View thing : tile) {
      flags |= visit(thing, tile.position());
      expect(std::exchange(rank, stack_rank(thing)) <= stack_rank(thing), thing, "is out of stack order");
      if (thing.has<Watcher>()) watchers.push_back(thing);
    }
    if (flags != tile.flags()) faults_.push_back(fmt::format("{} has stale flags", tile.position()));
    const TileMap& map = Storage::of(world_).map();
    if (std::ranges::any_of(map.at(tile.position()).cells, &Cell::is_record) &&
        !map.touched(tile.position())->test(TileMap::tile_index(tile.position())))
      faults_.push_back(fmt::format("{} is not known to be touched", tile.position()));
    std::vector<Entity> listed;
    for (const WatcherAt& watcher : world_.watchers(tile.position(), tile.position())) {
      listed.push_back(watcher.entity);
    }
    if (!std::ranges::is_permutation(watchers, listed)) {
      faults_.push_back(fmt::format("{} has stale watchers", tile.position()));
    }
  }

  // Returns its flags, worked out afresh.
  Flags visit(const View& entity, const Place& place) {
    ++sightings_[entity];
    expect(static_cast<bool>(world_[entity]), entity, "is listed, but its handle resolves to nothing");
    expect(entity.place() == place, entity, "is not where it says it is");
    Flags flags = 0;
    entity.for_each_attribute([&](const Attribute& attribute) {
      flags |= attribute.type()->flag;
      if (attribute.type()->traits.findable) findable_[attribute.type()].push_back(entity);
    });
    expect(flags == entity.flags(), entity, "has stale flags");
    for (const Entity handle : entity.children()) {
      const View child = world_[handle];
      const bool is_slotted = child.place().kind == Place::Kind::slot;
      visit(child, is_slotted ? in_slot(entity, child.place().slot) : inside(entity));
    }
    return flags;
  }

  const World& world_;
  std::map<Entity, int> sightings_;
  std::map<const Type*, std::vector<Entity>> findable_;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> verify(const World& world) { return Verifier(world).run(); }

std::string dump(const World& world) {
  std::string out;
  for (const Position position : positions_with_tiles(world)) {
    for (const View thing : world.at(position)) dump_entity(world, thing, 0, out);
  }
  for (const Entity entity : parked_entities(world)) dump_entity(world, world[entity], 0, out);
  return out;
}

}  // namespace tessera

#include "server/world/world.hpp"

#include "server/world/storage.hpp"

namespace tessera {

World::World() : storage_(std::make_unique<Storage>()) {}
World::~World() = default;

View World::operator[](Entity entity) const { return storage_->view(entity); }
Tile World::at(Position position) const { return storage_->tile(position); }
View World::root() const { return storage_->view(storage_->root()); }
const Prefabs& World::prefabs() const { return storage_->prefabs(); }

std::optional<Position> World::position_of(Entity entity) const {
  const Place place = outermost(entity).place();
  return place.is_tile() ? std::optional(place.position) : std::nullopt;
}

View World::outermost(Entity entity) const {
  View view = (*this)[entity];
  while (view.place().parent) view = (*this)[view.place().parent];
  return view;
}

std::vector<Blueprint> World::as_mapped(Position position) const { return storage_->as_mapped(position); }
std::vector<Position> World::touched_tiles() const { return storage_->touched_tiles(); }

View World::slot(Entity parent, std::uint8_t slot) const {
  for (const Entity child : (*this)[parent].children()) {
    if (const View view = (*this)[child]; view.place() == in_slot(parent, slot)) return view;
  }
  return {};
}

std::vector<WatcherAt> World::watchers(Position low, Position high) const {
  return storage_->watchers().within(low, high);
}

View World::find_equal(const Attribute& attribute) const {
  return (*this)[storage_->findables().first(attribute, prefabs())];
}

std::vector<Entity> World::all_with(const Type& type) const {
  const std::array types{&type};
  return type.traits.findable ? storage_->findables().all(type) : storage_->search(types);
}

}  // namespace tessera

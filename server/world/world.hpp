// Everything that exists, for reading. Only commands change it: see server/engine/commands.hpp.
#pragma once

#include <memory>

#include "server/world/view.hpp"

namespace tessera {

class Storage;

// How deep entities can lie inside one another, and how many a tile can hold.
inline constexpr std::size_t nesting_max = 64;
inline constexpr std::size_t stack_max = 4096;

// An entity with the Watcher attribute, on a tile.
struct WatcherAt {
  Entity entity;
  Position position;
};

class World {
 public:
  World();
  ~World();

  // Nothing, if it is gone.
  View operator[](Entity entity) const;
  Tile at(Position position) const;

  // The entity whose attributes are the state of the world as a whole.
  View root() const;

  // The tile that an entity is on, or that whatever holds it is on.
  std::optional<Position> position_of(Entity entity) const;
  // What holds it, at any depth, and is itself on a tile or parked; or else the entity itself.
  View outermost(Entity entity) const;
  View slot(Entity parent, std::uint8_t slot) const;

  // Who has this attribute with this value.
  template <IsAttribute A>
    requires(traits_of<A>().findable)
  View find(A attribute) const {
    return find_equal(std::move(attribute));
  }

  // All who have this attribute, in an order that depends only on the world.
  template <IsAttribute A>
    requires(traits_of<A>().findable)
  std::vector<Entity> all() const {
    return all_with(type_of<A>());
  }

  // The same for any attribute. Unless it is findable, that is a search of all that has been made or changed
  // in play, and of the parts of the map where a prefab with it lies.
  std::vector<Entity> all_with(const Type& type) const;
  // The attribute must be findable.
  View find_equal(const Attribute& attribute) const;

  // The watchers within a box, corners included. The cost follows the box and who is in it.
  std::vector<WatcherAt> watchers(Position low, Position high) const;

  // What the pack's map put on a tile, in stack order, whatever has become of it.
  std::vector<Blueprint> as_mapped(Position position) const;
  // The tiles that may differ from that, in order.
  std::vector<Position> touched_tiles() const;

  const Prefabs& prefabs() const;
  View view(const Blueprint& blueprint) const { return {blueprint, prefabs()}; }
  View view(const Blueprint&&) const = delete;  // it would dangle
  View view(PrefabId prefab) const { return {{}, prefab, prefabs()}; }

 private:
  friend class Transaction;
  friend class WorldBuilder;
  friend class Storage;
  friend class Pager;
  friend class Renewal;

  std::unique_ptr<Storage> storage_;
};

}  // namespace tessera

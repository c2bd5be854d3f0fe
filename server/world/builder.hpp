// Fills a world while its pack loads: far cheaper than commands, and with nobody to tell.
#pragma once

#include <functional>
#include <memory>

#include "server/world/world.hpp"

namespace tessera {

class WorldBuilder {
 public:
  explicit WorldBuilder(World& world);
  ~WorldBuilder();

  Prefabs& prefabs();

  // Sets an attribute of the world as a whole.
  void set(Attribute attribute);

  // Puts a thing on a tile, as if it had just arrived there. Tiles may come in any order, and again.
  // A bare prefab costs four bytes. Both return false, and do nothing, if the position is not valid.
  bool add(Position position, PrefabId prefab);
  bool add(Position position, Blueprint thing);
  // The same, with the reason for a failure. `prepare` sees the thing, and each of its parts, just before
  // that is put on its tile. All things of the map share their labels.
  using Prepare = std::function<void(Position, Blueprint&, bool is_part)>;
  Result<> add(Position position, Blueprint thing, const Prepare& prepare);

  // Of the last thing that has been added to a tile in that layer.
  PrefabId prefab_in(Position position, Layer layer);

  // Takes back what has been added to a tile in that layer, and returns how many.
  std::size_t erase_layer(Position position, Layer layer);

  // The nth of that prefab that has been added to a tile, from 0. These three say whether it is there.
  struct Spot {
    Position at;
    PrefabId prefab;
    std::size_t nth = 0;
  };
  bool erase(const Spot& spot);
  // `change` gets it without its contents and parts, and with AsListed gives it other contents. The labels
  // that it sets are the map's.
  Result<bool> amend(const Spot& spot, const std::function<void(Blueprint&)>& change);
  // With `content`, for the nth of that prefab among all that it holds.
  bool label(const Spot& spot, Entity label, std::optional<Spot> content = {});

  // Builds the tiles, from the prefabs as they are now. Returns a sentence for each thing that had
  // to be left out: see stack_max and nesting_max.
  std::vector<std::string> finish();

 private:
  struct Pending;

  void build_sector(std::uint32_t key);
  void give_record(Entity handle, const Blueprint& thing);
  void add_children(Entity parent, const Blueprint& thing, std::size_t depth);
  bool add_child(Entity handle, const Blueprint& child, Entity parent, std::size_t depth);
  void build_planned();

  World& world_;
  Storage& storage_;
  std::unique_ptr<Pending> pending_;
};

}  // namespace tessera

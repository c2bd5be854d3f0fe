// What entities are made from: named prefabs, and blueprints that add to one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/reflect/types.hpp"
#include "server/world/attributes.hpp"

namespace tessera {

// An entity that does not exist yet, or no longer does.
struct Blueprint {
  PrefabId prefab;
  Attributes overrides;
  std::vector<Blueprint> children;   // beside the prefab's own; in a list, in this order
  std::optional<std::uint8_t> slot;  // of a child; without one it goes in its parent's list
  std::vector<Blueprint> parts;      // beside the prefab's own: they lie on the tiles around it
  Position offset;                   // of a part, from what it is a part of
  Entity label;                      // by which the attributes of its fellows name it: see Entity::label

  Blueprint() = default;
  Blueprint(PrefabId from) : prefab(from) {}
};

// Composes one in place: `entity(Item{1}, Action{1})`, or `entity(coins, Count{5})`.
template <IsAttribute... A>
Blueprint entity(PrefabId prefab, A... attributes) {
  Blueprint blueprint(prefab);
  (blueprint.overrides.set(std::move(attributes)), ...);
  return blueprint;
}

template <IsAttribute... A>
Blueprint entity(A... attributes) {
  return entity(PrefabId{}, std::move(attributes)...);
}

struct Prefab {
  std::string name;
  Attributes attributes;  // inherited ones included
  std::vector<Blueprint> children;
  Flags flags = 0;  // kept by Prefabs
  std::vector<Blueprint> parts;
  bool has_labels = false;  // its attributes, children or parts name one another
  bool is_missing = false;  // the pack lacks it: this only keeps the name and the id for what is saved
};

class Prefabs {
 public:
  Prefabs();
  ~Prefabs();
  Prefabs(Prefabs&& other) noexcept;
  Prefabs& operator=(Prefabs&& other) noexcept;

  const Types& types() const { return types_; }
  Types& types() { return types_; }

  // An unknown id gives the blank prefab.
  const Prefab& operator[](PrefabId id) const { return all_[contains(id) ? id.index : 0]; }
  bool contains(PrefabId id) const { return id.index < all_.size(); }
  // Ids run from 0, the blank prefab, to one less than this.
  std::size_t size() const { return all_.size(); }

  // In any letter case.
  std::optional<PrefabId> find(std::string_view name) const;
  // ` Did you mean "..."?`, or nothing.
  std::string suggest(std::string_view name) const;

  // The prefab of that name, made empty if there is none, so that others can refer to it already.
  PrefabId declare(std::string_view name);
  // Lets `find` take another name for it.
  void alias(std::string_view name, PrefabId id);
  void define(PrefabId id, Attributes attributes, std::vector<Blueprint> children = {});
  // Adds one attribute to a prefab, or replaces it.
  void amend(PrefabId id, Attribute attribute);
  void define_group(PrefabId id, std::vector<Blueprint> parts, bool has_labels);
  void declare_missing(std::string_view name);

  // For the next version of a pack. Before it loads, so that each name gets the id that it had;
  // and after, so that the names which it lacks are kept as missing.
  void succeed(const Prefabs& earlier);
  void keep_earlier_names();

 private:
  struct Names;

  Types types_;
  std::vector<Prefab> all_;
  std::unique_ptr<Names> names_;
  std::unique_ptr<Names> earlier_names_;
};

}  // namespace tessera

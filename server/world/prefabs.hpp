// What entities are made from: named prefabs, and blueprints that add to one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/world/attributes.hpp"

namespace tessera {

// An entity that does not exist yet, or no longer does.
struct Blueprint {
  PrefabId prefab;
  Attributes overrides;
  std::vector<Blueprint> children;   // beside the prefab's own; in a list, in this order
  std::optional<std::uint8_t> slot;  // of a child; without one it goes in its parent's list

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
};

class Prefabs {
 public:
  Prefabs();
  ~Prefabs();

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

 private:
  struct Names;

  std::vector<Prefab> all_;
  std::unique_ptr<Names> names_;
};

}  // namespace tessera

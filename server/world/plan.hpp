// Blueprints laid out as the entities that they make, so that labels can become handles before any is made.
#pragma once

#include <map>

#include "server/world/groups.hpp"

namespace tessera {

class Plan {
 public:
  // Of one blueprint.
  static constexpr std::size_t things_max = 100'000;
  static constexpr std::size_t depth_max = 1000;

  struct Thing {
    Blueprint own;  // a prefab, overrides and a slot
    Place place;    // of what has a holder, only after `bind`
    std::optional<std::size_t> holder;
    Entity handle;            // for the caller to give; a thing with none is left out
    bool is_dropped = false;  // its holder has been given other contents
  };

  explicit Plan(const Prefabs& prefabs) : prefabs_(prefabs) {}

  // Whether it has parts or labels anywhere. If not, each of its entities is just as it says.
  static bool is_needed(const Blueprint& blueprint, const Prefabs& prefabs, std::size_t depth = 0);

  // All that are added share their labels. After a failure, the things so far remain.
  Result<> add(const Blueprint& blueprint, const Place& place);
  // Gives one another prefab and overrides, and with AsListed other contents. It may then use the shared
  // labels.
  Result<> amend(std::size_t index, const Blueprint& changed);
  void label(std::size_t index, Entity label) { labels_.try_emplace({shared, label}, index); }
  // In the order of their making: a holder, then its contents from the last, then its parts.
  std::vector<Thing>& things() { return things_; }
  // Replaces labels by the things' handles, and gives each group its Assembly.
  void bind();

 private:
  // The labels of one instance of a prefab, or of all that was added. Things go by their indexes.
  struct Scope {
    std::size_t self = 0;
    std::size_t owner = 0;  // under which `labels_` has them
    bool sees_shared = false;
  };
  static constexpr std::size_t shared = SIZE_MAX;

  struct Setting {
    Scope scope;
    Place place;
    std::optional<std::size_t> holder;
    std::optional<std::size_t> group;
    std::size_t nesting = 0;
    std::size_t depth = 0;
  };

  Result<> expand(const Blueprint& blueprint, const Setting& setting);
  Entity resolve(Entity handle, Scope scope) const;
  void bind_labels(std::size_t index);

  const Prefabs& prefabs_;
  std::vector<Thing> things_;
  std::vector<Setting> settings_;  // of each thing
  std::size_t first_ = 0;          // of the blueprint that is being added
  std::map<std::pair<std::size_t, Entity>, std::size_t> labels_;
};

}  // namespace tessera

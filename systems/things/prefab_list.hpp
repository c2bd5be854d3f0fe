// An attribute of each prefab that has it, in the order of the prefabs, for rules that offer them all.
#pragma once

#include "server/engine/system.hpp"

namespace tessera {

template <IsAttribute A>
class PrefabList {
 public:
  static const PrefabList& of(System& system) { return system.service<PrefabList>(system); }

  explicit PrefabList(System& system) {
    learn(system.world().prefabs());
    system.observe<Reloaded>([this](const Reloaded&, const Sight& sight) { learn(sight.world.prefabs()); });
  }

  const std::vector<A>& all() const { return all_; }

 private:
  void learn(const Prefabs& prefabs) {
    all_.clear();
    for (PrefabId id; prefabs.contains(id); ++id.index) {
      if (const auto* attribute = prefabs[id].attributes.template get<A>()) all_.push_back(*attribute);
    }
  }

  std::vector<A> all_;
};

}  // namespace tessera

// Which kinds of thing have a rule of their own for a request, so that a client can be told what is worth
// trying. It is a service, which the engine keeps up to date through reloads.
#pragma once

#include <map>
#include <set>

#include "server/engine/effect.hpp"

namespace tessera {

class Claims {
 public:
  Claims() = default;
  // An effect that wants a certain value, as of an action id, is for a few things and claims no kind.
  explicit Claims(std::span<const Effect> effects) {
    for (const Effect& effect : effects) {
      if ((effect.stage != Stage::on && effect.stage != Stage::fallback) || effect.narrowing.has_value())
        continue;
      if (effect.prefab)
        by_event_[effect.event].prefabs.insert(effect.prefab);
      else if (const Type* attribute = effect.narrowing.type())
        by_event_[effect.event].attributes.insert(attribute);
    }
  }

  bool is_claimed(const Type& request, const View& thing) const {
    const auto found = by_event_.find(&request);
    if (found == by_event_.end()) return false;
    return found->second.prefabs.contains(thing.prefab()) ||
           std::ranges::any_of(found->second.attributes,
                               [&](const Type* attribute) { return thing.find(*attribute) != nullptr; });
  }

  bool operator==(const Claims&) const = default;

 private:
  struct Kinds {
    std::set<PrefabId> prefabs;
    std::set<const Type*> attributes;

    bool operator==(const Kinds&) const = default;
  };

  std::map<const Type*, Kinds> by_event_;
};

}  // namespace tessera

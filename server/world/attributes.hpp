// A set of attributes, and the two that the core itself acts on.
#pragma once

#include <vector>

#include "server/reflect/box.hpp"

namespace tessera {

// A tile lists its entities by rising layer, the oldest of a layer first.
// Those with no layer are loose: they come last, the newest first.
struct Layer {
  std::uint8_t order = 0;
};
TESSERA_ATTRIBUTE(Layer, order)

// Somebody perceives the world through this entity. World::watchers finds those near a place.
struct Watcher {
  static constexpr Traits traits{.saved = false, .indexed = true, .sealed = true};
};
TESSERA_ATTRIBUTE(Watcher)

// At most one of each type. Among an entity's overrides, one with no value hides the prefab's.
class Attributes {
 public:
  const Attribute* find(const Type& type) const {
    for (const Attribute& attribute : all_) {
      if (attribute.type() == &type) return &attribute;
    }
    return nullptr;
  }

  template <IsAttribute A>
  const A* get() const {
    const Attribute* found = find(type_of<A>());
    return found != nullptr ? found->get<A>() : nullptr;
  }

  void set(Attribute attribute);
  void erase(const Type& type);

  // `base` with the flags of these attributes set, and of those they hide cleared.
  Flags flags_over(Flags base) const;

  bool empty() const { return all_.empty(); }
  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }
  auto begin() { return all_.begin(); }
  auto end() { return all_.end(); }

 private:
  std::vector<Attribute> all_;
};

// Reads the fields that `stated` mentions over `base`, or with null over the defaults. The rest are
// inherited.
Attribute lay_over(const Attribute* base, const Type& type, const Value& stated, Reading& reading);

// Brings the inherited fields of an override up to date with `base`, or with null with the defaults.
void rebase(Attribute& own, const Attribute* base, const Prefabs& prefabs);

}  // namespace tessera

// Gives a running world the next version of its prefabs. Each instance follows, in all that it inherits.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

class Renewal {
 public:
  // `next` must have succeeded `live`. Any thread may do this, since it only reads them.
  Renewal(const Prefabs& live, Prefabs next);

  const Prefabs& next() const { return next_; }
  // The prefabs that are new, gone or different.
  std::vector<PrefabId> changes() const;

  // A sentence for each change that the world cannot take while it runs.
  std::vector<std::string> obstacles(const World& world) const;
  // Between inputs, if there are none. This then holds the old prefabs.
  void apply(World& world);
  // Afterwards, for the event of a timer: gives it the fields that it is declared with now.
  void renew(Event& event, const Prefabs& prefabs) const;

 private:
  std::vector<std::string> misfits(const World& world) const;
  void renew(Attributes& overrides, PrefabId prefab, const Prefabs& prefabs) const;

  Prefabs next_;
  // By id.
  std::vector<bool> changed_;
  std::vector<bool> unsettles_;  // what tiles and indexes know of its instances
  std::vector<bool> needs_restart_;
  std::vector<bool> redeclared_;  // by Type::id
};

}  // namespace tessera

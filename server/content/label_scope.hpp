// Checks the labels of one prefab, one blueprint or all maps: each is given once, and each that is used is
// given.
#pragma once

#include <map>
#include <set>

#include "server/world/prefabs.hpp"

namespace tessera {

class LabelScope {
 public:
  // Learns how the labels in a blueprint, or in a prefab, are spelt.
  void note(const Value& stated);
  // Reports each label that the scope has already. `stated` is where the blueprint was written.
  void define(const Blueprint& blueprint, const Value& stated, Reading& reading);
  bool has(Entity label) const;
  // Reports a use, from Reading::take_labels, of a label that the scope lacks.
  void check(const Value& use, Reading& reading) const;
  std::string name_of(Entity label) const;

  // Starts another scope, and keeps the spellings.
  void clear();

 private:
  std::map<Entity, std::string> names_;
  std::set<Entity> defined_;
  std::set<Entity> doubled_;
};

}  // namespace tessera

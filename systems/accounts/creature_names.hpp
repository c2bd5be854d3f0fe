// The names of the pack's monsters and NPCs, which no player may choose. Any thread may ask.
#pragma once

#include <mutex>
#include <set>

#include "server/engine/system.hpp"

namespace tessera {

class CreatureNames {
 public:
  // It follows each reload.
  static std::shared_ptr<const CreatureNames> of(System& system);

  // In any letter case.
  bool include(std::string_view name) const;

 private:
  void learn(const Prefabs& prefabs);

  mutable std::mutex mutex_;
  std::set<std::string> names_;
};

}  // namespace tessera

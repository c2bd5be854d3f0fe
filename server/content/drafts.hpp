// Prefabs that are in force, though not yet in the pack's files. Each takes the place of the entry of its
// name in the pack's own prefabs/, at every reload and at the next boot.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Both entries are YAML, or empty for none.
struct PrefabDraft {
  std::string name;
  std::string entry;
  std::string was;  // in the files, when it was first drafted
};
TESSERA_STRUCT(PrefabDraft, name, entry, was)

// On the world.
struct PrefabDrafts {
  static constexpr Traits traits{.sealed = true};
  std::vector<PrefabDraft> all;
};
TESSERA_ATTRIBUTE(PrefabDrafts, all)

// On the world: a reload takes these instead. They are not saved, so a faulty one cannot stop a boot.
struct TriedDrafts {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<PrefabDraft> all;
};
TESSERA_ATTRIBUTE(TriedDrafts, all)

}  // namespace tessera

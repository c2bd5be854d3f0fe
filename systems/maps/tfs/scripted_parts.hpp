// What a data folder's files leave to its scripts.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// One of the pack's services.
struct ScriptedParts {
  bool are_run = false;
};

// The prefab of a monster's attack or defence that names a spell or a script.
struct TfsAbility {
  std::string spell;
  std::string script;
  int min = 0;  // with their signs
  int max = 0;
  bool is_attack = true;
  bool needs_target = false;
  bool needs_direction = false;
  std::string file;  // of its first use
  int line = 0;
};
TESSERA_ATTRIBUTE(TfsAbility, spell, script, min, max, is_attack, needs_target, needs_direction, file, line)

}  // namespace tessera

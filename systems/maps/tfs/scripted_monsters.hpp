// What the reader of monsters does for the adapter that runs a pack's scripts.
#pragma once

#include "systems/maps/tfs/sheet.hpp"

namespace tessera::tfs {

// One of the pack's services.
struct ScriptedMonsters {
  std::vector<std::string> names;  // of those that scripts make, so that XML files can name them

  // Looks for Game.createMonsterType("name").
  void note_script(std::string_view text);
};

// What only scripts ask of a monster's file, as the adapter's attribute `tfs_monster`.
void read_for_scripts(Pack& pack, Sheet& sheet, Attributes& attributes);

}  // namespace tessera::tfs

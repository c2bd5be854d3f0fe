// The operator's own Tibia.dat and Tibia.spr: those of art.folder, or else of a folder under clients/.
#pragma once

#include <map>

#include "server/content/pack.hpp"
#include "systems/net/web/art_dat_sheets.hpp"

namespace tessera::net {

struct OwnFiles {
  Path folder;
  Dat dat;
  Spr spr;
  std::string stamp;      // it changes with the files
  bool is_named = false;  // by art.folder, so that they come before the pack's art
  // For each Kind, the files' number for one of the pack's, where that differs.
  std::array<std::map<int, int>, art::kinds.size()> renumbered;

  // By the pack's number. Null where they lack it.
  const DatLook* find(art::Kind kind, int number) const;
};

// Null if there are none, or they have a fault.
std::unique_ptr<OwnFiles> open_own_files(Pack& pack);

}  // namespace tessera::net

// All that a save needs, so that a worker thread can do it without a look at the world.
#pragma once

#include "server/content/drafts.hpp"
#include "systems/editor/lists.hpp"
#include "systems/editor/pack_files.hpp"
#include "systems/editor/saving/sketch.hpp"
#include "systems/maps/formats/otbm.hpp"

namespace tessera::editor {

struct TileOrder {
  Sketches base;
  Sketches wanted;
  bool is_uprooted =
      false;  // the pack has a group over it that has gone or changed, and its `change`s with it
};
using TileOrders = std::map<Position, TileOrder>;

// The map's files are made anew at each save, from what they were at boot and all edits since. So this
// lasts from one save to the next.
struct Saves {
  std::map<Path, std::string> written;    // YAML, as it was last written
  std::map<Path, std::string> originals;  // of an OTBM map and its lists, once they have been written
  std::map<Path, std::string> stamps;     // of those, then
};

struct SaveOrder {
  std::shared_ptr<const PackFiles> at_boot;
  std::shared_ptr<const PackFiles> latest;
  std::shared_ptr<const Saves> earlier;
  bool has_map = false;  // whether anything of the map is unsaved
  bool has_lists = false;
  TileOrders tiles;                                 // those that were edited, and all that they may bear on
  std::map<Key, std::vector<Position>> footprints;  // of the groups that have been placed
  Lists::Items base_lists;
  Lists::Items lists;
  std::vector<PrefabDraft> prefabs;
  formats::CountedTypes counted;
};

struct Saved {
  std::vector<std::string> files;  // from the pack's folder
  std::shared_ptr<const PackFiles> latest;
  std::shared_ptr<const Saves> saves;
};

// All files or none. It loads the pack as it would be first, and fails unless that has the wanted tiles.
Result<Saved> save(const SaveOrder& order);

}  // namespace tessera::editor

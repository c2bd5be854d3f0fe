// A pack's art, drawn from the files under art/. A running world holds none of it.
#pragma once

#include <map>
#include <vector>

#include "server/content/prefab_files.hpp"
#include "systems/art/sprite.hpp"

namespace tessera::art {

// Frames, each a grid of which a client shows one cell: by facing, by count, by liquid or by position.
struct Sheet {
  std::size_t columns = 1;
  std::size_t rows = 1;
  std::vector<Sprite> sprites;  // frame by frame, each row by row

  std::size_t cells() const { return columns * rows; }
  std::size_t frames() const { return sprites.size() / cells(); }
};

// Effects and missiles are numbered from 1 to this.
inline constexpr int effect_max = 255;

struct Art {
  std::map<PrefabId, Sheet> items;
  std::map<int, Sheet> outfits;  // north, east, south and west; a row for each addon. The first frame stands
  std::map<int, Sheet> effects;
  std::map<int, Sheet> missiles;  // three by three: each cell flies away from the middle one
};

// What has a fault is left out. A later layer's entry replaces an earlier one's.
Art read_art(std::vector<Document> files, const Prefabs& prefabs, Faults& faults);
// Of the pack in that folder, and of those that it extends.
Art read_art(const Path& pack_folder, const Prefabs& prefabs, Faults& faults);

}  // namespace tessera::art

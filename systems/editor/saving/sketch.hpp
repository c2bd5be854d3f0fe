// A tile of a layout as a map's file would state it. Sketches are plain values, for any thread.
#pragma once

#include "systems/editor/layout.hpp"

namespace tessera::editor {

struct Sketch {
  Key key;
  std::string prefab;
  std::string head;  // see Layout::head_of
  std::optional<int> layer;
  bool is_member = false;     // a prefab makes it
  bool is_automatic = false;  // a dressed map may lay it by itself
  bool is_zone = false;       // it only marks its tile, as an OTBM file can
  bool makes_others = false;
  std::set<Position> named_holders;  // the tiles of the containers whose contents it names

  // Blueprints, which name other things by where they lie: see spot_label.
  Value whole;   // with all that it overrides, by field, and all its contents
  Value stated;  // with only what its prefab does not give, and in the shortest form

  // For OTBM: its item number and attributes, the same of its contents, and the zones that it marks.
  Value item;
  Value zones;

  bool operator==(const Sketch&) const = default;
};
// What lies on the tile itself, in the order of laying.
using Sketches = std::vector<Sketch>;

class Sketcher {
 public:
  // Of the map as it was loaded, or as it is to be.
  enum class Of : std::uint8_t { base, now };
  Sketcher(Layout& layout, Of version);

  Sketches at(Position position);

 private:
  Things things_at(Position position);
  Value spelled(Value value, std::set<Position>& named_holders);
  static std::string name_of(const Thing& thing, const Things& tile, const Prefabs& prefabs);
  Sketch sketch_of(const Thing& thing, const Things& tile);

  Layout& layout_;
  Of version_;
  std::map<Key, Position> places_;  // of the things that others name
};

}  // namespace tessera::editor

// Sheets, within what a classic client of one version can show.
#pragma once

#include "systems/art/sheet.hpp"

namespace tessera::art {

struct ClassicUse {
  Kind kind = Kind::item;
  int version = 0;
  bool is_animated = false;  // a client knows that by its having several frames
};

Sheet classic_sheet(Sheet sheet, const ClassicUse& use);

// How many pixels from the south-east corner its cells are painted.
struct Reach {
  int west = 0;
  int north = 0;
};
Reach reach_of(const Sheet& sheet);

}  // namespace tessera::art

// Plain shapes for whatever has no art, so that any pack can be played.
#pragma once

#include "server/world/view.hpp"
#include "systems/art/sheet.hpp"
#include "systems/things/layers.hpp"

namespace tessera::art {

// Stairs, holes, ladders and grates.
bool changes_floor(const View& item);
bool lies_in(const View& item, Layer layer);

enum class Shape : std::uint8_t { whole, steps, dots, arch, block, box, puddle, disc, ring, diamond };

// An item's. The shape tells what it does, and the colour follows its name or its number.
struct StandIn {
  Shape shape = Shape::diamond;
  Pixel colour;

  static StandIn of(const View& item, int number);
  Sheet draw() const;
};

// Not for items.
Sheet numbered_stand_in(Kind kind, int number);

}  // namespace tessera::art

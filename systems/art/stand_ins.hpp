// Plain shapes for whatever has no art, so that any pack can be played.
#pragma once

#include "server/world/view.hpp"
#include "systems/art/art.hpp"

namespace tessera::art {

// Stairs, holes, ladders and grates.
bool changes_floor(const View& item);

// The shape tells what it does, and the colour follows its number.
Sheet item_stand_in(const View& item, int number);
Sheet outfit_stand_in(int number);
Sheet effect_stand_in(int number);
Sheet missile_stand_in(int number);

}  // namespace tessera::art

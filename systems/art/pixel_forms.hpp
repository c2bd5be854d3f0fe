// Entries that are made of pixel maps.
#pragma once

#include "server/world/attributes.hpp"
#include "systems/art/sheet.hpp"
#include "systems/art/studio.hpp"

namespace tessera::art {

// `attributes` are those of an item's prefab.
Sheet read_pixel_form(Studio& studio, Kind kind, const Value& entry, const Attributes& attributes,
                      Reading& reading);

}  // namespace tessera::art

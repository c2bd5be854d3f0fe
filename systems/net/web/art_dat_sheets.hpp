// Puts the sprites of a look together as a sheet.
#pragma once

#include "systems/net/web/art_dat.hpp"
#include "systems/net/web/art_spr.hpp"

namespace tessera::net {

// `look` has a grid.
Result<art::Sheet> sheet_of(const DatLook& look, art::Kind kind, Spr& spr);

}  // namespace tessera::net

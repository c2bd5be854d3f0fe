// Effects and missiles that prefabs name, and the art lacks.
#pragma once

#include "server/content/pack.hpp"
#include "systems/art/art.hpp"

namespace tessera::art {

// A pack that draws none at all is played with a client's own art, and gets no warning.
void warn_of_undrawn(Pack& pack, const Art& art);

}  // namespace tessera::art

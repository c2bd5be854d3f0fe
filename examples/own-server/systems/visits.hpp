// What other systems, and scripts, may know of visits.
#pragma once

#include "server/reflect/type.hpp"

// How often a character has logged in.
struct Visits {
  int count = 0;
};
TESSERA_ATTRIBUTE(Visits, count)

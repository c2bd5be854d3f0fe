// What only some clients' files say of an item type.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Clients from 7.80 to 8.57 draw its charges on it. Their own files must agree.
struct ShowsCharges {};
TESSERA_ATTRIBUTE(ShowsCharges)

}  // namespace tessera

// Where armour and protections differ from one server to the next.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct ArmourSettings {
  bool before_protections = false;
  bool one_stops_one = false;      // otherwise a total of 1 stops nothing
  bool protections_round = false;  // to the nearest, and not down
};
TESSERA_SETTINGS(ArmourSettings, before_protections, one_stops_one, protections_round)

}  // namespace tessera

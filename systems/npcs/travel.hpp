// Being taken somewhere for a fare.
#pragma once

#include "systems/npcs/shop.hpp"

namespace tessera {

struct Route {
  std::string name;  // which is also its keyword
  Position to;
  Price fare = 0;
  Ranged<0, 65535> level = 0;
  bool premium = false;
};
TESSERA_STRUCT(Route, name, to, fare, level, premium)

// It goes beside a Conversation.
struct Ferry {
  std::vector<Route> routes;
};
TESSERA_ATTRIBUTE(Ferry, routes)

}  // namespace tessera

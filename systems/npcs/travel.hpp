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
  std::vector<std::string> words{"travel", "passage"};  // that list the routes
};
TESSERA_ATTRIBUTE(Ferry, routes, words)

// The actor pays, and is taken there. With a target, it must be talking with that NPC.
struct BuyPassage {
  Entity actor;
  Entity target;
  Route route;
};
TESSERA_REQUEST(BuyPassage, actor, target, route)

}  // namespace tessera

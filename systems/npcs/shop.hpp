// What an NPC sells and buys.
#pragma once

#include "server/world/world.hpp"
#include "systems/items/item.hpp"

namespace tessera {

using Price = Ranged<0, 2'000'000'000>;

// Its prices are those of one unit, as the customer sees them.
struct Offer {
  PrefabId item;
  std::optional<Price> buy;                     // what the customer pays; without it, it is not for sale
  std::optional<Price> sell;                    // what the customer gets; without it, it is not wanted
  std::optional<Fluid> fluid;                   // in a vessel
  std::optional<Ranged<1, 1'000'000>> charges;  // without them, those of the prefab
  std::string name;                             // without one, the item's
  std::vector<std::string> words;               // that a customer may also call it
};
TESSERA_STRUCT(Offer, item, buy, sell, fluid, charges, name, words)

// It goes beside a Conversation.
struct Shop {
  std::vector<Offer> offers;
  std::vector<std::string> words{"trade"};  // that open the window
  std::string opening = "Have a look.";
};
TESSERA_ATTRIBUTE(Shop, offers, words, opening)

}  // namespace tessera

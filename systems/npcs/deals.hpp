// Buying and selling. In each request the actor is the customer, who must be talking with the target.
// With no target, no NPC is needed.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/npcs/shop.hpp"

namespace tessera {

inline constexpr int deal_units_max = 100;

// Opens the shop window. Amend the offers for prices or wares that are only this customer's.
struct ShowWares {
  Entity actor;
  Entity target;
  std::vector<Offer> offers;
};
TESSERA_REQUEST(ShowWares, actor, target, offers)

// On a customer whose shop window is open.
struct Shopping {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity keeper;
  std::vector<Offer> offers;
};
TESSERA_ATTRIBUTE(Shopping, keeper, offers)

struct Buy {
  Entity actor;
  Entity target;
  Offer offer;
  int count = 1;  // up to 100
  bool in_bags = false;
  bool may_drop = false;  // what does not fit lands at the customer's feet
};
TESSERA_REQUEST(Buy, actor, target, offer, count, in_bags, may_drop)

struct Sell {
  Entity actor;
  Entity target;
  Offer offer;
  int count = 1;  // up to 100
  bool skips_worn = false;
};
TESSERA_REQUEST(Sell, actor, target, offer, count, skips_worn)

// Sent for each purchase: these items were made. A Billed tells how the price was paid.
struct Bought {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::string keeper;
  PrefabId item;
  int count = 0;
  std::int64_t price = 0;  // of all, with the bags
  PrefabId bag;
  int bags = 0;
};
TESSERA_EVENT(Bought, target, keeper, item, count, price, bag, bags)

// Sent for each sale: these items were destroyed, and coins were made for the price.
struct Sold {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::string keeper;
  PrefabId item;
  int count = 0;
  std::int64_t price = 0;  // of all
};
TESSERA_EVENT(Sold, target, keeper, item, count, price)

// One unit.
Blueprint ware_of(const Prefabs& prefabs, const Offer& offer);
std::string name_of(const Prefabs& prefabs, const Offer& offer);
// Whether a shop takes that item under that offer.
bool fits_offer(const Prefabs& prefabs, const View& item, const Offer& offer);

}  // namespace tessera

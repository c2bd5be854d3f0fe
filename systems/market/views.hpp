// What the market shows to a visitor.
#pragma once

#include "systems/market/records.hpp"

namespace tessera {

// Its money, its stock and the number of its offers. Emit it, so that a new offer counts, and ahead of any
// list, since a client then empties its own.
struct MarketShown {
  Entity target;
};
TESSERA_EVENT(MarketShown, target)

// A whole list, or one offer that has changed, with what is left of it.
struct MarketOffersShown {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  PrefabId ware;  // without one, they are the target's own
  std::vector<MarketOffer> offers;
};
TESSERA_EVENT(MarketOffersShown, target, ware, offers)

struct MarketHistoryShown {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::vector<MarketRecord> records;  // the newest first
};
TESSERA_EVENT(MarketHistoryShown, target, records)

// With the deals of the last 30 days.
struct MarketWareShown {
  Entity target;
  PrefabId ware;
  DealTally bought;
  DealTally sold;
};
TESSERA_EVENT(MarketWareShown, target, ware, bought, sold)

Verdict check_at_market(const World& world, Entity visitor);

}  // namespace tessera

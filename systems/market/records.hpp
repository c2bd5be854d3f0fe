// What the market remembers: each character's history, and each ware's deals by the day.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/market/market.hpp"

namespace tessera {

// A character has an entity in this slot, whose list has one entity for each MarketRecord.
inline constexpr std::uint8_t market_history_slot = 104;

struct MarketRecord {
  static constexpr Traits traits{.sealed = true};
  OfferFate fate = OfferFate::accepted;
  MarketSide side = MarketSide::buy;  // this character's
  PrefabId ware;
  int amount = 0;
  int price = 0;
  Time at;
};
TESSERA_ATTRIBUTE(MarketRecord, fate, side, ware, amount, price, at)

// Of prices for one unit, each deal counted once.
struct DealTally {
  std::int64_t deals = 0;
  std::int64_t total = 0;
  int highest = 0;
  int lowest = 0;

  void add(const DealTally& more) {
    if (more.deals == 0) return;
    *this = {deals + more.deals, total + more.total, std::max(highest, more.highest),
             deals == 0 ? more.lowest : std::min(lowest, more.lowest)};
  }
};
TESSERA_STRUCT(DealTally, deals, total, highest, lowest)

// On a parked entity.
struct MarketDay {
  static constexpr Traits traits{.sealed = true};
  static constexpr Duration kept_for = 720h;
  PrefabId ware;
  Time start;
  DealTally bought;  // through offers to buy
  DealTally sold;
};
TESSERA_ATTRIBUTE(MarketDay, ware, start, bought, sold)

// Sends the fact and, unless it is of an offer's making, adds it to its target's history.
struct NoteInMarket {
  static constexpr Traits traits{.sealed = true};
  MarketNoted note;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(NoteInMarket, note)

inline NoteInMarket note_of(Entity character, const MarketOffer& offer, OfferFate fate, int amount) {
  return {{character, offer.number, fate, offer.side, offer.ware, amount, offer.price}};
}

// Counts a deal on that offer. `days` are its ware's, the oldest first.
void tally_deal(const Context& ctx, const MarketOffer& offer, std::span<const Entity> days,
                Commands& commands);

}  // namespace tessera

// The market. It holds the goods or the gold of each offer as a number, from the offer's making to its end.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct MarketSettings {
  bool needs_premium = true;                         // to make an offer
  Ranged<1, 1'000'000> offers_max = 100;             // of one character
  Ranged<1, 64'000> amount_max = 64'000;             // units in one offer
  Ranged<1, 2'000'000'000> price_max = 999'999'999;  // of one unit
  RangedDuration<1000, 31'536'000'000> lasts = 720h;
  Ranged<0, 100> fee_percent = 1;  // of an offer's whole price
  Ranged<0, 1'000'000'000> fee_min = 20;
  Ranged<0, 1'000'000'000> fee_max = 1000;
  Ranged<1, 10'000> piles_taken_max = 640;      // piles or single items that one act takes from a depot
  Ranged<1, 10'000> piles_delivered_max = 100;  // and that are delivered at once; the rest follows
  Ranged<1, 300> shown_max = 100;               // offers of each side in one list
  Ranged<0, 600> history_max = 200;             // entries that a character keeps
};
TESSERA_SETTINGS(MarketSettings, needs_premium, offers_max, amount_max, price_max, lasts, fee_percent,
                 fee_min, fee_max, piles_taken_max, piles_delivered_max, shown_max, history_max)

// For making an offer. It is never refunded.
inline std::int64_t market_fee(int price, int amount, const MarketSettings& rules = {}) {
  const std::int64_t total = std::int64_t{price} * amount;
  const std::int64_t share = total / 100 * rules.fee_percent + total % 100 * rules.fee_percent / 100;
  return std::min<std::int64_t>(std::max<std::int64_t>(share, rules.fee_min), rules.fee_max);
}

// Using it opens the market. A locker's window has the prefab "market".
struct MarketStall {};
TESSERA_ATTRIBUTE(MarketStall)

// On a prefab: the market does not deal in it.
struct Unmarketable {};
TESSERA_ATTRIBUTE(Unmarketable)

// What an offer's maker wants to do.
enum class MarketSide : std::uint8_t { buy, sell };
TESSERA_ENUM(MarketSide, buy, sell)

// Each offer is a parked entity with this.
struct MarketOffer {
  static constexpr Traits traits{.sealed = true};
  std::int64_t number = 0;
  MarketSide side = MarketSide::buy;
  PrefabId ware;
  int amount = 0;          // that is left
  int price = 0;           // of one unit
  Time ends;               // on a whole second
  std::int64_t maker = 0;  // a Character's id
  std::string name;        // of the maker; empty, if it is anonymous

  std::int64_t worth(int units) const { return std::int64_t{price} * units; }
};
TESSERA_ATTRIBUTE(MarketOffer, number, side, ware, amount, price, ends, maker, name)

// Goods that are a character's, and wait for their turn or for room in its inbox.
struct MarketDue {
  static constexpr Traits traits{.sealed = true};
  PrefabId ware;
  std::int64_t amount = 0;
};
TESSERA_ATTRIBUTE(MarketDue, ware, amount)

// On a player who has the market open, which lasts while it is beside a locker. The requests below need it.
struct AtMarket {
  static constexpr Traits traits{.saved = false, .sealed = true};
};
TESSERA_ATTRIBUTE(AtMarket)

struct OpenMarket {
  Entity actor;
};
TESSERA_REQUEST(OpenMarket, actor)

struct LeaveMarket {
  Entity actor;
};
TESSERA_REQUEST(LeaveMarket, actor)

// Shows the best offers for a ware, and its statistics.
struct BrowseMarket {
  Entity actor;
  PrefabId ware;
};
TESSERA_REQUEST(BrowseMarket, actor, ware)

struct BrowseOwnOffers {
  Entity actor;
};
TESSERA_REQUEST(BrowseOwnOffers, actor)

struct BrowseMarketHistory {
  Entity actor;
};
TESSERA_REQUEST(BrowseMarketHistory, actor)

// Goods come from the depot chest and the inbox; gold from carried coins, and then from the bank.
struct CreateOffer {
  Entity actor;
  MarketSide side = MarketSide::buy;
  PrefabId ware;
  int amount = 1;
  std::int64_t price = 1;  // of one unit
  bool is_anonymous = false;
  std::optional<std::int64_t> fee;  // in place of the one that the settings give
};
TESSERA_REQUEST(CreateOffer, actor, side, ware, amount, price, is_anonymous, fee)

struct CancelOffer {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(CancelOffer, actor, target)

// Fetches the offer's maker, and asks for a CloseDeal.
struct AcceptOffer {
  Entity actor;
  Entity target;
  int amount = 1;
};
TESSERA_REQUEST(AcceptOffer, actor, target, amount)

// The same, with the maker in memory: goods go to an inbox and gold to a bank account.
struct CloseDeal {
  Entity actor;
  Entity target;
  int amount = 1;
};
TESSERA_REQUEST(CloseDeal, actor, target, amount)

// Comes once its time is up and its maker is in memory. If it is refused, it comes again within an hour.
struct ExpireOffer {
  Entity target;
};
TESSERA_REQUEST(ExpireOffer, target)

// Sent when goods or gold of the target's have become a number that the market holds.
struct MarketTook {
  static constexpr Traits traits{.audited = true};
  Entity target;
  PrefabId ware;
  std::int64_t amount = 0;
  std::int64_t gold = 0;
};
TESSERA_EVENT(MarketTook, target, ware, amount, gold)

// Sent when what it held has become goods in the target's inbox, or gold in its bank account.
struct MarketGave {
  static constexpr Traits traits{.audited = true};
  Entity target;
  PrefabId ware;
  std::int64_t amount = 0;
  std::int64_t gold = 0;
};
TESSERA_EVENT(MarketGave, target, ware, amount, gold)

enum class OfferFate : std::uint8_t { made, cancelled, expired, accepted };
TESSERA_ENUM(OfferFate, made, cancelled, expired, accepted)

// Sent for what becomes of that many units of an offer, and in a deal for each of the two characters.
struct MarketNoted {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::int64_t offer = 0;  // its number
  OfferFate fate = OfferFate::made;
  MarketSide side = MarketSide::buy;  // the target's
  PrefabId ware;
  int amount = 0;
  int price = 0;
};
TESSERA_EVENT(MarketNoted, target, offer, fate, side, ware, amount, price)

}  // namespace tessera

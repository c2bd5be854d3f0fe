// An index of the market's offers and statistics, as they were at the last commit.
#pragma once

#include <map>

#include "server/engine/system.hpp"
#include "systems/market/market.hpp"
#include "systems/market/records.hpp"

namespace tessera {

class MarketBook {
 public:
  using Ending = std::pair<Time, std::int64_t>;  // with the offer's number

  static const MarketBook& of(System& system);
  // Reads the world, and from then on its commits.
  explicit MarketBook(System& system);
  MarketBook(const MarketBook&) = delete;
  MarketBook& operator=(const MarketBook&) = delete;

  // The lowest prices to sell or the highest to buy first, and of equal ones the oldest.
  std::vector<Entity> best(PrefabId ware, MarketSide side, int most) const;
  // The newest first.
  std::vector<Entity> made_by(std::int64_t maker, int most) const;
  int count_made_by(std::int64_t maker) const;
  const std::map<Ending, Entity>& by_ending() const { return by_ending_; }
  // The entities with a MarketDay of that ware, the oldest first.
  std::vector<Entity> days_of(PrefabId ware) const;

 private:
  using Rank = std::tuple<PrefabId, MarketSide, int, std::int64_t>;

  static Rank rank_of(const MarketOffer& offer);
  void enter(Entity entity, const MarketOffer* offer, const MarketDay* day);
  void strike(const MarketOffer* offer, const MarketDay* day);
  void read(const Change& change);

  std::map<Rank, Entity> by_rank_;
  std::map<std::int64_t, std::map<std::int64_t, Entity>> by_maker_;
  std::map<Ending, Entity> by_ending_;
  std::map<std::pair<PrefabId, Time>, Entity> days_;
};

}  // namespace tessera

#include "systems/market/book.hpp"

#include <limits>

namespace tessera {

const MarketBook& MarketBook::of(System& system) { return system.service<MarketBook>(system); }

MarketBook::MarketBook(System& system) {
  const World& world = system.world();
  for (const Entity offer : world.all_with(type_of<MarketOffer>()))
    enter(offer, world[offer].get<MarketOffer>(), nullptr);
  for (const Entity day : world.all_with(type_of<MarketDay>()))
    enter(day, nullptr, world[day].get<MarketDay>());
  system.on_commit([this](const Commit& commit) {
    for (const Change& change : commit.changes) read(change);
  });
}

// Both attributes are sealed, and no Set of ours changes what they are found by.
void MarketBook::read(const Change& change) {
  if (change.overrides.empty()) return;
  const auto* offer = change.overrides.get<MarketOffer>();
  const auto* day = change.overrides.get<MarketDay>();
  change.kind == Change::Kind::spawn ? enter(change.entity, offer, day) : strike(offer, day);
}

MarketBook::Rank MarketBook::rank_of(const MarketOffer& offer) {
  return {offer.ware, offer.side, offer.side == MarketSide::sell ? offer.price : -offer.price, offer.number};
}

void MarketBook::enter(Entity entity, const MarketOffer* offer, const MarketDay* day) {
  if (day != nullptr) days_[{day->ware, day->start}] = entity;
  if (offer == nullptr) return;
  by_rank_[rank_of(*offer)] = entity;
  by_maker_[offer->maker][offer->number] = entity;
  by_ending_[{offer->ends, offer->number}] = entity;
}

void MarketBook::strike(const MarketOffer* offer, const MarketDay* day) {
  if (day != nullptr) days_.erase({day->ware, day->start});
  if (offer == nullptr) return;
  by_rank_.erase(rank_of(*offer));
  by_ending_.erase({offer->ends, offer->number});
  std::map<std::int64_t, Entity>& own = by_maker_[offer->maker];
  own.erase(offer->number);
  if (own.empty()) by_maker_.erase(offer->maker);
}

std::vector<Entity> MarketBook::best(PrefabId ware, MarketSide side, int most) const {
  std::vector<Entity> offers;
  for (auto next = by_rank_.lower_bound({ware, side, std::numeric_limits<int>::min(), 0});
       next != by_rank_.end() && std::ssize(offers) < most; ++next) {
    if (std::get<PrefabId>(next->first) != ware || std::get<MarketSide>(next->first) != side) break;
    offers.push_back(next->second);
  }
  return offers;
}

std::vector<Entity> MarketBook::made_by(std::int64_t maker, int most) const {
  std::vector<Entity> offers;
  const auto own = by_maker_.find(maker);
  if (own == by_maker_.end()) return offers;
  for (auto next = own->second.rbegin(); next != own->second.rend() && std::ssize(offers) < most; ++next)
    offers.push_back(next->second);
  return offers;
}

int MarketBook::count_made_by(std::int64_t maker) const {
  const auto own = by_maker_.find(maker);
  return own != by_maker_.end() ? static_cast<int>(own->second.size()) : 0;
}

std::vector<Entity> MarketBook::days_of(PrefabId ware) const {
  std::vector<Entity> days;
  for (auto next = days_.lower_bound({ware, Time::min()}); next != days_.end() && next->first.first == ware;
       ++next)
    days.push_back(next->second);
  return days;
}

}  // namespace tessera

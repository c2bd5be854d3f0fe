#include "systems/market/records.hpp"

namespace tessera {

Result<> NoteInMarket::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  const auto kept = static_cast<std::size_t>(ctx.settings<MarketSettings>().history_max.value);
  Commands commands{Send{note}};
  if (note.fate == OfferFate::made || kept == 0) return transaction.run(std::move(commands));

  Entity history = ctx.world.slot(note.target, market_history_slot);
  const auto records = ctx.world[history].children();
  for (std::size_t index = kept - 1; index < records.size(); ++index)
    commands.append(Destroy{records[index]});
  if (!history) {
    history = ctx.new_entity();
    commands.append(Spawn{{}, in_slot(note.target, market_history_slot), history});
  }
  commands.append(
      Spawn{entity(MarketRecord{note.fate, note.side, note.ware, note.amount, note.price, ctx.now}),
            inside(history)});
  return transaction.run(std::move(commands));
}

void tally_deal(const Context& ctx, const MarketOffer& offer, std::span<const Entity> days,
                Commands& commands) {
  MarketDay today{offer.ware, std::chrono::floor<std::chrono::days>(ctx.now)};
  Entity page;
  for (const Entity day : days) {
    const auto* old = ctx.world[day].get<MarketDay>();
    if (old == nullptr) continue;
    if (old->start + MarketDay::kept_for <= ctx.now) commands.append(Destroy{day});
    if (old->start != today.start) continue;
    today = *old;
    page = day;
  }
  (offer.side == MarketSide::buy ? today.bought : today.sold).add({1, offer.price, offer.price, offer.price});
  page ? commands.append(Set{page, today}) : commands.append(Spawn{entity(today), parked});
}

}  // namespace tessera

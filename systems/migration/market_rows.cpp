// The market's offers, with the goods and the gold that they hold, and each character's history.
#include "systems/market/records.hpp"
#include "systems/migration/item_maker.hpp"
#include "systems/npcs/payment.hpp"

namespace tessera::migration {
namespace {

MarketSide side_in(const OldRow& row) { return row.number("sale") != 0 ? MarketSide::sell : MarketSide::buy; }

// Returns whether it stands.
bool bring_offer(Migration& migration, const OldRow& row, NewPlayer& maker, std::int64_t number) {
  const MarketOffer offer{.number = number,
                          .side = side_in(row),
                          .ware = migration.numbers.item(row.number("itemtype")),
                          .amount = row.number("amount", 0, UINT16_MAX),
                          .price = row.number("price", 0, INT32_MAX),
                          .ends = std::chrono::ceil<std::chrono::seconds>(
                              row.time("created") + migration.settings.get<MarketSettings>().lasts.value),
                          .maker = row.number("player_id"),
                          .name = row.number("anonymous") != 0 ? "" : maker.name};
  const bool is_sale = offer.side == MarketSide::sell;
  const std::string which = fmt::format("item {} of {}", row.number("itemtype"), maker.name);
  if (offer.ware && offer.amount > 0 && offer.price == row.number("price")) {
    migration.world.add({entity(offer)});
    migration.report.count("market offers");
    if (!is_sale) migration.report.count("gold in market offers", offer.worth(offer.amount));
    return true;
  }
  if (is_sale && !offer.ware) {
    migration.report.lose("offers of a type that is not in items.otb", which);
    return false;
  }
  migration.report.change("offers of an unknown type or too high a price are given back", which);
  if (is_sale) {
    ItemMaker goods(migration, maker.name);
    goods.make_piles(offer.ware, offer.amount);
    std::ranges::move(goods.strays, std::back_inserter(maker.for_inbox));
  } else {
    // One more than a bank holds is enough to have the loss reported.
    constexpr std::int64_t most = BankBalance::most + 1;
    const std::int64_t price =
        std::clamp<std::int64_t>(row.number("price"), 0, most / std::max(offer.amount, 1) + 1);
    maker.refund = std::min(maker.refund + price * offer.amount, most);
  }
  return false;
}

}  // namespace

void bring_market(Migration& migration) {
  std::int64_t count = 0;
  for (auto& [id, maker] : migration.players) {
    for (const OldRow& row : migration.old.rows("market_offers", id))
      count += bring_offer(migration, row, maker, count + 1) ? 1 : 0;
  }
  if (count > 0)
    migration.world.set_by_name(migration.root, "offers_made", one_field("number", write_value(count)));
}

void add_market_history(Migration& migration, std::int64_t id, Thing& character) {
  constexpr std::int64_t cancelled = 1, expired = 2;
  std::vector<OldRow> rows = migration.old.rows("market_history", id);
  std::ranges::stable_sort(rows, std::greater(), [](const OldRow& row) { return row.number("inserted"); });
  Thing history;
  history.own.slot = market_history_slot;
  for (const OldRow& row : rows) {
    const std::int64_t state = row.number("state");
    const MarketRecord record{state == cancelled ? OfferFate::cancelled
                              : state == expired ? OfferFate::expired
                                                 : OfferFate::accepted,
                              side_in(row),
                              migration.numbers.item(row.number("itemtype")),
                              row.number("amount", 0, UINT16_MAX),
                              row.number("price", 0, INT32_MAX),
                              row.time("inserted")};
    if (record.ware && std::ssize(history.contents) < migration.settings.get<MarketSettings>().history_max)
      history.contents.push_back({entity(record)});
  }
  if (history.contents.size() < rows.size()) {
    migration.report.lose(
        "market history past `market.history_max`, or of unknown types",
        fmt::format("{} of {}", rows.size() - history.contents.size(), migration.players.at(id).name));
  }
  if (!history.contents.empty()) character.contents.push_back(std::move(history));
}

}  // namespace tessera::migration

#include "systems/net/shop_list.hpp"

#include "systems/items/item.hpp"

namespace tessera::net {

std::vector<ShopRow> shop_rows(const Screens& screens, const Client& client, const Shopping& shopping) {
  std::vector<ShopRow> rows;
  for (const Offer& offer : shopping.offers) {
    const Blueprint ware = ware_of(screens.world.prefabs(), offer);
    const View type = screens.world.view(ware);
    const classic::Item shown = screens.picture.item(client, type);
    if (shown.id == 0) continue;
    rows.push_back({&offer, shown.id, type.has<Vessel>() ? std::optional(shown.count) : std::nullopt,
                    client.dialect.item_type(screens.picture.item(type).id).is_stand_in});
  }
  std::set<std::pair<std::uint16_t, std::uint8_t>> bought, sold;
  for (const bool stand_ins : {false, true}) {
    for (ShopRow& row : rows) {
      if (row.is_stand_in != stand_ins) continue;
      row.can_buy = row.offer->buy && bought.emplace(row.item_id, row.fluid.value_or(0)).second;
      row.can_sell = row.offer->sell && sold.emplace(row.item_id, row.fluid.value_or(0)).second;
    }
  }
  return rows;
}

}  // namespace tessera::net

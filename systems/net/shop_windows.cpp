// Keeps classic clients' shop windows exact. The money and the goods are told between inputs, if they differ.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/net/shop_list.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

constexpr std::size_t ware_name_bytes_max = 200;

struct OpenShops {
  std::map<Entity, std::optional<server::ShopGoods>> told;  // by customer
  std::set<Entity> stale;
};

server::OpenShop window_of(const Screens& screens, const Client& client, const Shopping& shopping) {
  const World& world = screens.world;
  server::OpenShop window{world[shopping.keeper].get_or<Name>().text.substr(0, ware_name_bytes_max)};
  for (const ShopRow& row : shop_rows(screens, client, shopping)) {
    if (!row.can_buy && !row.can_sell) continue;
    const Offer& offer = *row.offer;
    const Blueprint ware = ware_of(world.prefabs(), offer);
    window.offers.push_back({.item_id = row.item_id,
                             .fluid = row.fluid.value_or(0),
                             .name = name_of(world.prefabs(), offer).substr(0, ware_name_bytes_max),
                             .weight = world.view(ware).get_or<Weight>().hundredths,
                             .buy_price = row.can_buy ? offer.buy.value_or(0).value : 0,
                             .sell_price = row.can_sell ? offer.sell.value_or(0).value : 0});
  }
  return window;
}

server::ShopGoods goods_of(const Screens& screens, const Client& client, const Shopping& shopping) {
  const World& world = screens.world;
  const View customer = world[client.player];
  std::multimap<PrefabId, const Offer*> wanted;
  for (const ShopRow& row : shop_rows(screens, client, shopping)) {
    if (row.can_sell) wanted.emplace(row.offer->item, row.offer);
  }
  std::map<std::uint16_t, std::int64_t> counts;
  for (const Entity carried : carried_by(world, customer)) {
    const View item = world[carried];
    const auto [first, last] = wanted.equal_range(item.prefab());
    const auto takes_it = [&](const auto& entry) { return fits_offer(world.prefabs(), item, *entry.second); };
    if (std::any_of(first, last, takes_it))
      counts[screens.picture.item(client, View({}, item.prefab(), world.prefabs())).id] += count_of(item);
  }
  server::ShopGoods goods{money_of(world, customer) + balance_of(customer)};
  for (const auto& [id, count] : counts) {
    if (id != 0) goods.goods.push_back({id, count});
  }
  return goods;
}

// What stand-ins keep out of the window.
Shopping crowded_out(const Screens& screens, const Client& client, const Shopping& shopping) {
  Shopping rest{.keeper = shopping.keeper};
  for (const ShopRow& row : shop_rows(screens, client, shopping)) {
    if (!row.is_stand_in) continue;
    Offer& offer = rest.offers.emplace_back(*row.offer);
    if (row.can_buy) offer.buy.reset();
    if (row.can_sell) offer.sell.reset();
  }
  return rest;
}

// In lines that any client can show.
Commands read_out(const World& world, Entity customer, const Shopping& shopping) {
  constexpr std::size_t line_bytes = 180, lines_max = 10;
  Commands commands;
  for (const bool buys : {true, false}) {
    std::vector<std::string> lines;
    for (const Offer& offer : shopping.offers) {
      const auto& price = buys ? offer.buy : offer.sell;
      if (!price) continue;
      const bool is_new = lines.empty() || lines.back().size() > line_bytes;
      if (is_new && lines.size() == lines_max) {
        lines.back() += ", and more";
        break;
      }
      if (is_new) lines.emplace_back(buys ? "You can buy" : "You can sell");
      lines.back() += fmt::format("{} {} {}", is_new ? "" : ",", name_of(world.prefabs(), offer),
                                  wording::for_price(price->value));
    }
    for (const std::string& line : lines) commands.append(Reply{shopping.keeper, customer, line + "."});
  }
  return commands;
}

}  // namespace

TESSERA_SYSTEM(net_shop_windows) {
  Screens& screens = Screens::of(system);
  OpenShops& shops = system.service<OpenShops>();

  system.observe<Changed<Shopping>>([&](const Changed<Shopping>& change, const Sight&) {
    shops.told.erase(change.target);
    Client* client = screens.clients.of(change.target);
    if (client == nullptr || !client->version.shops) return;
    client->hurry();
    if (change.after == nullptr) return client->send(server::CloseShop{});
    client->send(window_of(screens, *client, *change.after));
    shops.told[change.target].reset();
    shops.stale.insert(change.target);
  });
  system.on<Changed<Shopping>>([&](const Changed<Shopping>& change, const Context& ctx) -> Commands {
    const Client* client = screens.clients.of(change.target);
    if (client == nullptr || change.after == nullptr) return {};
    return read_out(ctx.world, change.target,
                    client->version.shops ? crowded_out(screens, *client, *change.after) : *change.after);
  });

  const auto mark = [&](Entity thing) {
    if (shops.told.empty() || !thing) return;
    if (const Entity carrier = screens.world.outermost(thing); shops.told.contains(carrier))
      shops.stale.insert(carrier);
  };
  system.observe<Spawned>([mark](const Spawned& made, const Sight&) { mark(made.place.parent); });
  system.observe<Destroyed>([mark](const Destroyed& gone, const Sight&) { mark(gone.from.parent); });
  system.observe<Transformed>([mark](const Transformed& change, const Sight&) { mark(change.target); });
  system.observe<Moved>([mark](const Moved& moved, const Sight&) {
    mark(moved.from.parent);
    mark(moved.to.parent);
  });
  on_change_of<Count, Liquid, Charges, BankBalance>(system,
                                                    [mark](Screens&, const View& thing) { mark(thing); });

  screens.between_inputs.emplace_back([&] {
    for (const Entity customer : std::exchange(shops.stale, {})) {
      Client* client = screens.clients.of(customer);
      const auto* shopping = screens.world[customer].get<Shopping>();
      const auto told = shops.told.find(customer);
      if (client == nullptr || shopping == nullptr || told == shops.told.end()) continue;
      server::ShopGoods goods = goods_of(screens, *client, *shopping);
      if (told->second == goods) continue;
      client->send(goods);
      client->hurry();
      told->second = std::move(goods);
    }
  });
}

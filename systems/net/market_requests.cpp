// Turns a classic client's messages about the market into the game's requests.
#include "server/prelude.hpp"
#include "systems/market/book.hpp"
#include "systems/market/wares.hpp"
#include "systems/net/screens.hpp"

namespace {

using namespace tessera::net;

struct WaresByPicture {
  std::map<int, PrefabId> all;
};

class MarketTranslator {
 public:
  MarketTranslator(const MarketBook& book, const WaresByPicture& wares, const Client& client)
      : book_(book), wares_(wares), dialect_(client.dialect), player_(client.player) {}

  Commands operator()(const classic::client::MarketLeave&) const { return {Emit{LeaveMarket{player_}}}; }

  Commands operator()(const classic::client::MarketBrowse& browse) const {
    if (browse.what == classic::market_own_offers) return {Emit{BrowseOwnOffers{player_}}};
    if (browse.what == classic::market_own_history) return {Emit{BrowseMarketHistory{player_}}};
    return {Emit{BrowseMarket{player_, ware(browse.what)}}};
  }

  Commands operator()(const classic::client::MarketCreate& create) const {
    const MarketSide side = create.side == classic::MarketSide::buy ? MarketSide::buy : MarketSide::sell;
    return {Emit{
        CreateOffer{player_, side, ware(create.item_id), create.amount, create.price, create.anonymous}}};
  }

  Commands operator()(const classic::client::MarketCancel& cancel) const {
    return {Emit{CancelOffer{player_, offer(cancel.offer)}}};
  }
  Commands operator()(const classic::client::MarketAccept& accept) const {
    return {Emit{AcceptOffer{player_, offer(accept.offer), accept.amount}}};
  }

  Commands operator()(const auto&) const { return {}; }

 private:
  PrefabId ware(int item_id) const {
    const auto is_it = [&](const auto& entry) {
      return dialect_.own_item(static_cast<std::uint16_t>(entry.first)) == item_id;
    };
    auto found = wares_.all.find(item_id);
    if (found == wares_.all.end() || !is_it(*found)) found = std::ranges::find_if(wares_.all, is_it);
    return item_id != 0 && found != wares_.all.end() ? found->second : PrefabId{};
  }

  // A key has the second at which the offer ends, and the low bits of its number.
  Entity offer(classic::MarketKey key) const {
    constexpr std::int64_t low_bits = 0xFFFF;
    const Time ends{std::chrono::seconds(key.ends)};
    const auto& offers = book_.by_ending();
    for (auto next = offers.lower_bound({ends, 0}); next != offers.end() && next->first.first == ends;) {
      const std::int64_t number = next->first.second, ahead = (key.counter - number) & low_bits;
      if (ahead == 0) return next->second;
      next = offers.lower_bound({ends, number + ahead});
    }
    return {};
  }

  const MarketBook& book_;
  const WaresByPicture& wares_;
  const Dialect& dialect_;
  Entity player_;
};

}  // namespace

TESSERA_SYSTEM(net_market_requests) {
  Screens& screens = Screens::of(system);
  const MarketBook& book = MarketBook::of(system);
  WaresByPicture& wares = system.service<WaresByPicture>();
  wares.all = wares_by_client_id(screens.world.prefabs());
  system.observe<Reloaded>(
      [&](const Reloaded&, const Sight&) { wares.all = wares_by_client_id(screens.world.prefabs()); });

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(MarketTranslator(book, wares, *client), payload.message)
                             : Commands();
  });

  system.before<OpenMarket>([&](const OpenMarket& open, const Context&) -> Verdict {
    const Client* client = screens.clients.of(open.actor);
    return client == nullptr || client->version.market ? allow
                                                       : refuse("Your client cannot show the market.");
  });
}

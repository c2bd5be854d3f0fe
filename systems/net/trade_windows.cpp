// A classic client's trade window: its requests, and what it is shown.
#include "server/prelude.hpp"
#include "systems/net/offers.hpp"
#include "systems/net/pointing.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/trade/trades.hpp"

namespace {

using namespace tessera::net;

// What has no picture takes no place in the window.
std::vector<int> pictured_in_offer(const Screens& screens, std::span<const Entity> things) {
  std::vector<int> indexes;
  for (int index = 0; const Entity thing : things) {
    if (screens.picture.item(screens.world[thing]).id != 0) indexes.push_back(index);
    ++index;
  }
  return indexes;
}

class TradeTranslator {
 public:
  TradeTranslator(const Screens& screens, const Client& client)
      : screens_(screens), client_(client), player_(client.player) {}

  Commands operator()(const classic::client::TradeOffer& offer) const {
    const Pointing pointing(screens_, client_);
    const View item = pointing.to_move(offer.thing), partner = pointing.creature(offer.creature_id);
    if (!item || !partner) return impossible();
    return {offer_when_near(player_, item, partner)};
  }

  Commands operator()(const classic::client::TradeLook& look) const {
    const World& world = screens_.world;
    const Entity trader = look.counter ? world[player_].get_or<Trading>().partner : player_;
    const auto indexes =
        pictured_in_offer(screens_, things_offered(world, world[trader].get_or<Trading>().offer));
    if (look.index >= indexes.size()) return impossible();
    return {Emit{InspectTrade{player_, look.counter, indexes[look.index]}}};
  }

  Commands operator()(const classic::client::TradeAccept&) const { return {Emit{AcceptTrade{player_}}}; }
  Commands operator()(const classic::client::TradeReject&) const { return {Emit{RejectTrade{player_}}}; }
  Commands operator()(const auto&) const { return {}; }

 private:
  Commands impossible() const { return {Send{Notice{player_, "Sorry, not possible.", NoticeKind::failure}}}; }

  const Screens& screens_;
  const Client& client_;
  Entity player_;
};

void show_trade_offer(Screens& screens, Entity viewer, const View& trader) {
  Client* client = screens.clients.of(viewer);
  if (client == nullptr) return;
  classic::server::TradeOffer side{viewer != trader.handle(), trader.get_or<Name>().text};
  for (const Entity thing : things_offered(screens.world, trader.get_or<Trading>().offer)) {
    if (const classic::Item shown = screens.picture.item(*client, screens.world[thing]); shown.id != 0)
      side.items.push_back(shown);
  }
  client->send(side);
  client->hurry();
}

}  // namespace

TESSERA_SYSTEM(net_trade_windows) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(TradeTranslator(screens, *client), payload.message) : Commands();
  });

  system.observe<Changed<Trading>>([&](const Changed<Trading>& change, const Sight&) {
    const bool had_window = change.before != nullptr && change.before->offer;
    const bool has_window = change.after != nullptr && change.after->offer;
    if (had_window == has_window) return;
    if (has_window) {
      const View trader = screens.world[change.target], partner = screens.world[change.after->partner];
      show_trade_offer(screens, trader, trader);
      if (!partner.get_or<Trading>().offer) return;
      show_trade_offer(screens, trader, partner);
      show_trade_offer(screens, partner, trader);
    } else if (Client* client = screens.clients.of(change.target)) {
      client->send(classic::server::CloseTrade{});
      client->hurry();
    }
  });
}

// Turns a classic client's messages about shops into the game's requests. It can name only what its window
// shows.
#include "server/prelude.hpp"
#include "systems/net/shop_list.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/things/messages.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

class ShopTranslator {
 public:
  ShopTranslator(const Screens& screens, const Context& ctx, const Client& client)
      : screens_(screens), ctx_(ctx), client_(client), player_(client.player) {}

  Commands operator()(const client::ShopLook& look) const {
    const Offer* offer = named(look.item_id, look.fluid, nullptr);
    if (offer == nullptr) return fail_with("That is not on offer.");
    return {Emit{InspectOffer{player_, *offer}}};
  }

  Commands operator()(const client::ShopBuy& buy) const {
    const Offer* offer = named(buy.item_id, buy.fluid, &ShopRow::can_buy);
    if (offer == nullptr) return fail_with("That is not for sale.");
    return {
        Emit{Buy{player_, shopping()->keeper, *offer, buy.amount, buy.in_backpacks, buy.ignore_capacity}}};
  }

  Commands operator()(const client::ShopSell& sell) const {
    const Offer* offer = named(sell.item_id, sell.fluid, &ShopRow::can_sell);
    if (offer == nullptr) return fail_with("That is not wanted here.");
    return {Emit{Sell{player_, shopping()->keeper, *offer, sell.amount, sell.ignore_equipped}}};
  }

  Commands operator()(const client::ShopClose&) const {
    return shopping() != nullptr ? Commands{Unset<Shopping>{player_}} : Commands();
  }

  // A farewell would open the channel again.
  Commands operator()(const client::CloseNpcChannel&) const {
    return {EndTalk{player_}, Emit{NpcChannelClosed{player_}}};
  }

  Commands operator()(const auto&) const { return {}; }

 private:
  const Shopping* shopping() const { return ctx_.world[player_].get<Shopping>(); }
  Commands fail_with(const char* text) const { return {Send{Notice{player_, text, NoticeKind::failure}}}; }

  // The window's offer that looks so, and is for that deal. With none, for either.
  const Offer* named(std::uint16_t item_id, std::uint8_t fluid, bool ShopRow::*deal) const {
    if (shopping() == nullptr) return nullptr;
    for (const ShopRow& row : shop_rows(screens_, client_, *shopping())) {
      const bool is_listed = deal != nullptr ? row.*deal : row.can_buy || row.can_sell;
      if (is_listed && row.item_id == item_id && row.fluid.value_or(fluid) == fluid) return row.offer;
    }
    return nullptr;
  }

  const Screens& screens_;
  const Context& ctx_;
  const Client& client_;
  Entity player_;
};

}  // namespace

TESSERA_SYSTEM(net_shop_requests) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context& ctx) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(ShopTranslator(screens, ctx, *client), payload.message)
                             : Commands();
  });
}

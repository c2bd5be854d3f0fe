// Turns a native client's requests about shops into the game's. It can name only what its window shows.
#include "server/prelude.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/net/native/targets.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/scripted_talk.hpp"

namespace tessera::native {
namespace {

// Null if there is none.
const Offer* shop_offer(const Shopping* shopping, std::uint32_t index) {
  return shopping != nullptr && index < shopping->offers.size() ? &shopping->offers[index] : nullptr;
}

Commands translate_shop_request(const Asking& asking) {
  const v1::Request& request = asking.request;
  const World& world = asking.ctx.world;
  const Entity player = asking.player;
  const auto* shopping = world[player].get<Shopping>();
  switch (request.kind_case()) {
    case v1::Request::kBuy: {
      const v1::Buy& buy = request.buy();
      const Offer* offer = shop_offer(shopping, buy.offer());
      if (offer == nullptr || !offer->buy) return asking.fail("That is not for sale.");
      if (offer->buy->value != buy.price()) return asking.fail("That is not its price.");
      return {
          Emit{Buy{player, shopping->keeper, *offer, clamped(buy.count()), buy.in_bags(), buy.may_drop()}}};
    }
    case v1::Request::kSell: {
      const v1::Sell& sell = request.sell();
      const Offer* offer = shop_offer(shopping, sell.offer());
      if (offer == nullptr || !offer->sell) return asking.fail("That is not wanted here.");
      if (offer->sell->value != sell.price()) return asking.fail("That is not its price.");
      return {Emit{Sell{player, shopping->keeper, *offer, clamped(sell.count()), sell.skips_worn()}}};
    }
    case v1::Request::kLookAtOffer: {
      const Offer* offer = shop_offer(shopping, request.look_at_offer().offer());
      if (offer == nullptr) return asking.fail("That is not on offer.");
      return {Emit{InspectOffer{player, *offer}}};
    }
    case v1::Request::kCloseShop: return shopping != nullptr ? Commands{Unset<Shopping>{player}} : Commands();
    default: return {};
  }
}

}  // namespace

TESSERA_SYSTEM(native_shops) { on_request(system, translate_shop_request); }

}  // namespace tessera::native

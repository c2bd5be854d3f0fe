// What the rules of trade share.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/trade/trade.hpp"

namespace tessera {

struct TradeSettings {
  Ranged<1, 7> range = 2;          // in tiles, on one floor and along a clear line
  Ranged<1, 255> items_max = 100;  // in one offer, with the container that holds them
};
TESSERA_SETTINGS(TradeSettings, range, items_max)

// The item, and then what it holds, breadth first.
std::vector<Entity> things_offered(const World& world, Entity offer);

Verdict check_trading_range(const Context& ctx, Entity trader, Entity partner);
// Whether the trader could take that item from where it is now.
Verdict check_right_to_offer(const Context& ctx, Entity trader, Entity item);

// Ends that player's trade for both, if it has one. Unless it was swapped, those who had offered are told.
Commands end_trade(const World& world, Entity trader, bool was_swapped = false,
                   const std::string& why = "The trade is cancelled.");
// The same for one side, which may be gone.
void end_side_of_trade(const World& world, Entity trader, const Trading& side, bool was_swapped,
                       const std::string& why, Commands& commands);

}  // namespace tessera

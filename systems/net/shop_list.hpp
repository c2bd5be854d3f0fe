// A shop's offers as a classic client's window has them. The client asks for a ware by its look, so of those
// that look alike only one can be bought there, and one sold: the first that is no stand-in, or else the
// first.
#pragma once

#include "systems/net/screens.hpp"
#include "systems/npcs/deals.hpp"

namespace tessera::net {

struct ShopRow {
  const Offer* offer = nullptr;
  std::uint16_t item_id = 0;
  std::optional<std::uint8_t> fluid;  // of a vessel
  bool is_stand_in = false;
  bool can_buy = false;  // these two: in the window
  bool can_sell = false;
};

// One for each offer that has a look, in order.
std::vector<ShopRow> shop_rows(const Screens& screens, const Client& client, const Shopping& shopping);

}  // namespace tessera::net

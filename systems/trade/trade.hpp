// Trade between two players. Each offers one item, and when both have accepted the two change hands in one
// transaction. A trade does not outlast a restart.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Starts a trade, or answers the partner's offer. The actor must be able to take the target, as a MoveItem
// would judge it. A rule can also offer a parked item that stands for something else, as a house's deed.
struct OfferTrade {
  Entity actor;
  Entity target;
  Entity partner;
};
TESSERA_REQUEST(OfferTrade, actor, target, partner)

// Counts once both have offered.
struct AcceptTrade {
  Entity actor;
};
TESSERA_REQUEST(AcceptTrade, actor)

// Ends the actor's trade, and turns down an offer that it has not answered.
struct RejectTrade {
  Entity actor;
};
TESSERA_REQUEST(RejectTrade, actor)

// Tells the actor what one of the things in its trade window is.
struct InspectTrade {
  Entity actor;
  bool is_partners = false;
  int index = 0;  // 0 is the offered item; its contents follow, breadth first
};
TESSERA_REQUEST(InspectTrade, actor, is_partners, index)

// One half of a swap, within its transaction: the actor gives the target, and gets `in_return`. Both are
// parked by now, unless the other half has been. A refusal undoes both halves and ends the trade. The stock
// rule finds room on the receiver; one that claims it must place or destroy the target.
struct HandOver {
  Entity actor;
  Entity target;
  Entity receiver;
  Entity in_return;
};
TESSERA_REQUEST(HandOver, actor, target, receiver, in_return)

// On both players, from the first offer on.
struct Trading {
  static constexpr Traits traits{.saved = false, .findable = true, .sealed = true};
  Entity partner;
  Entity offer;  // nothing, until it has answered
  bool has_accepted = false;
};
TESSERA_ATTRIBUTE(Trading, partner, offer, has_accepted)

// Comes for each offer when its trade is over, for whatever reason. The target is the item, which may be
// gone.
struct TradeEnded {
  Entity actor;
  Entity target;
  Entity partner;
  bool was_swapped = false;
};
TESSERA_EVENT(TradeEnded, actor, target, partner, was_swapped)

// Sent for each half of a swap.
struct Traded {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::string from;
  std::string to;
};
TESSERA_EVENT(Traded, target, from, to)

}  // namespace tessera

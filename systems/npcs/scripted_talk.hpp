// For an NPC whose talks a script conducts, with no Conversation.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/npcs/shop.hpp"

namespace tessera {

// It deals with any customer, wherever that is, and leaves it to the script to claim a Buy or a Sell.
struct ScriptedTalk {
  Ranged<0, 4> bubble = 0;  // that a client draws over it: none, talk, trade, quest, or quest and trade
};
TESSERA_ATTRIBUTE(ScriptedTalk, bubble)

// A player has closed the channel for NPCs.
struct NpcChannelClosed {
  Entity actor;
};
TESSERA_EVENT(NpcChannelClosed, actor)

// Tells the actor what a ware of its shop window is.
struct InspectOffer {
  Entity actor;
  Offer offer;
};
TESSERA_REQUEST(InspectOffer, actor, offer)

struct CloseShopWindow {
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(CloseShopWindow, target)

}  // namespace tessera

// Mail, the inbox and the market, of which TFS has the ids in its program.
#pragma once

#include "systems/maps/tfs/stock_types.hpp"

namespace tessera::tfs {

void mark_mail(const StockTypes& items);
// The prefabs "stamped letter", "inbox" and "market", unless the pack has its own.
void define_mail_prefabs(const StockTypes& items);

}  // namespace tessera::tfs

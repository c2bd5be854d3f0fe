// Things that come by chance, and where things go when what held them is gone.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

struct Lot {
  Blueprint what;
  Ranged<0, 100> chance = 100;   // in percent
  Ranged<1, 100> count_max = 1;  // a pile has from its own count up to this many
};
TESSERA_STRUCT(Lot, what, chance, count_max)

// Those that come up, the last first, so that they end up in their order in a list or on a tile.
std::vector<Blueprint> draw(std::span<const Lot> lots, const Context& ctx);

// Into that container or slot if the rules let it, or else onto the tile that the place is on.
Result<> leave_at(Transaction& transaction, Entity thing, const Place& place);

}  // namespace tessera

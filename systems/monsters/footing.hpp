// Where a creature with a brain will step, and what it shoves aside to get there.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/monsters/pursuit.hpp"

namespace tessera {

// What a tile costs beyond the step; nothing if it will not go there. Only a `determined` one shoves, or
// steps into a field that hurts.
std::optional<int> toll_for(const Context& ctx, const View& walker, const Tile& tile, bool is_determined);

// Shoves aside or destroys the loose obstacles and the monsters on a tile, as far as the walker can.
Result<> clear_way(Transaction& transaction, Entity walker, Position position);

}  // namespace tessera

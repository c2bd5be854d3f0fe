// A character with all that it holds, as text for another world: its rows in the store, which go by names.
#pragma once

#include "server/engine/transaction.hpp"
#include "server/store/state.hpp"

namespace tessera {

using ParcelRows = std::vector<store::Row>;  // the character's first, and each after its parent

// `clock` is the store's. What means something only in the old world is left out.
std::string pack_parcel(ParcelRows rows, Duration clock);
Result<ParcelRows> parse_parcel(std::string_view text);

// The entities that were made of a parcel's rows.
struct Unpacked {
  std::shared_ptr<const ParcelRows> rows;
  std::map<store::Id, Entity> handles;

  Entity character() const { return handles.at(rows->front().id); }
};

// Makes them, parked. It fails if this world's pack lacks something that they need.
Result<Unpacked> unpack_parcel(Transaction& transaction, std::shared_ptr<const ParcelRows> rows);

// Rules take what is unpacked for new, and may stock it or start its clocks. This takes that back, but for
// the attribute `spared`.
Result<> restore_unpacked(Transaction& transaction, const Unpacked& unpacked, const Type& spared);

// Destroys a tree so that nothing is spilled, and no debris is left.
Commands destroy_without_trace(const World& world, Entity top);

}  // namespace tessera

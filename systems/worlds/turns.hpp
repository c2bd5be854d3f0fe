// A world's turns in transfers: see transfers.hpp.
#pragma once

#include "systems/worlds/parcel.hpp"
#include "systems/worlds/transfers.hpp"

namespace tessera {

// It is this world's turn to act in a transfer. It comes again until the store has the act.
struct TransferDue {
  static constexpr Traits traits{.saved = false, .fleeting = true, .sealed = true};
  Transfer transfer;
  Result<std::shared_ptr<const ParcelRows>> parcel;  // of one that is sent
  bool is_repeated = false;                          // see arrears.hpp
};
TESSERA_EVENT(TransferDue)

}  // namespace tessera

// Searches a store for damage.
#pragma once

#include "server/store/ledger.hpp"

namespace tessera::store {

enum class Depth : std::uint8_t {
  checksums,  // SQLite's structure, every checksum, and that each entity is in exactly one place
  history,    // and that replaying the journal from the oldest checkpoint gives the state tables
};

struct Census {
  std::int64_t entities = 0;
  std::int64_t shelves = 0;
  std::int64_t groups = 0;     // that were replayed
  std::optional<Time> oldest;  // that it can be restored to
};

// The error names the first fault.
Result<Census> verify(Ledger& ledger, Depth depth);

}  // namespace tessera::store

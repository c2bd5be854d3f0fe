// What the journal says of one entity or tile, for the audit.
#pragma once

#include "server/store/ledger.hpp"

namespace tessera::store {

// One op, with its deed.
struct Happening {
  std::int64_t group = 0;
  std::size_t index = 0;  // within the group
  Time time;
  Id actor = 0;
  std::string event;
  std::string system;
  Op op;

  std::pair<std::int64_t, std::size_t> order() const { return {group, index}; }
};

// All that concerns a subject, in order. For an entity, that includes what it did and what it held.
Result<std::vector<Happening>> history_of(Ledger& ledger, Subject subject);

// What happened to an entity, and the moves of whatever it was in. Through facts with a `source` and a
// `target`, also to those that it came from, until then, and to those that it went into, from then on.
Result<std::vector<Happening>> custody_of(Ledger& ledger, Id entity);

}  // namespace tessera::store

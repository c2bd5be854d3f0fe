// A store that is restored from a backup has forgotten the turns that its world has taken in transfers since.
// The database has not, and keeps what was sent, so the world can take them again.
#pragma once

#include <map>

#include "server/store/ledger.hpp"
#include "systems/worlds/transfers.hpp"

namespace tessera {

// By character, the one turn that brings it up to date.
using Arrears = std::map<std::int64_t, Transfer>;

Result<Arrears> find_arrears(postgres::Database& database, std::string_view world, store::Ledger& saved);

// That of a row with a character's Shelf; an empty one, if it has none.
Passage passage_in(const store::Row& row);

}  // namespace tessera

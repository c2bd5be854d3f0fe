// Accounts in the database that worlds share.
#pragma once

#include "systems/accounts/account_store.hpp"
#include "systems/accounts/postgres/database.hpp"

namespace tessera::postgres {

// With worlds.name, `find` gives only the characters that can play on that world now, and `add` puts
// characters there. With a `seal` too, `find` fails unless that is the world's.
Result<std::unique_ptr<AccountStore>> open_accounts(const Settings& settings, std::string seal = {});

// A session key that every world knows at once, and that lapses when it is not used for that long.
Result<std::string> issue_ticket(Database& database, const StoredAccount& stored, Time now,
                                 Duration lifetime);

}  // namespace tessera::postgres

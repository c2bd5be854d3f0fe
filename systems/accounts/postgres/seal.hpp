// A store knows characters by their numbers, so with other accounts it would give one player another's
// character. A seal is a random text that both the store and the world's row in the database have.
#pragma once

#include "server/store/sqlite.hpp"
#include "systems/accounts/postgres/database.hpp"

namespace tessera::postgres {

// The store's seal, if it is that of the world that the settings name. A store's first use needs the
// database, and fails if that world has a store already, or if this one has accounts of its own.
Result<std::string> seal_store(const Settings& settings);

// Likewise for a store with accounts, which `bring_accounts` copies in the transaction that seals it.
using AccountCopier = std::function<Result<>(sqlite::Database& from, Connection& to, std::int64_t world)>;
Result<std::string> seal_store(const Settings& settings, const AccountCopier& bring_accounts);

// Fails for a store whose accounts are in PostgreSQL.
Result<> check_unsealed(sqlite::Database& store, const Settings& settings);

}  // namespace tessera::postgres

// The table `session_keys`, for sqlite_accounts.cpp. Its two functions are as in AccountStore.
#pragma once

#include "server/store/sqlite.hpp"
#include "systems/accounts/account_store.hpp"

namespace tessera {

inline std::int64_t stored_time(Time time) { return time.time_since_epoch().count(); }
inline Time time_in(const sqlite::Row& row, int column) { return Time(Duration(row.integer(column))); }

namespace stored_keys {

Result<std::optional<KeyGrant>> find(sqlite::Database& database, std::string_view digest);
Result<> save(sqlite::Database& database, const KeyGrants& grants, Time expired);

}  // namespace stored_keys
}  // namespace tessera

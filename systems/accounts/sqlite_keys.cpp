#include "systems/accounts/sqlite_keys.hpp"

namespace tessera::stored_keys {
namespace {

Result<> save_one(sqlite::Database& database, const std::string& digest, const KeyGrant& grant) {
  const std::int64_t renewed = stored_time(grant.renewed);
  if (grant.account_id == 0)
    return database.run("UPDATE session_keys SET renewed_at = max(renewed_at, ?) WHERE digest = ?",
                        {renewed, digest});
  // The account may be gone by now.
  return database
      .run("INSERT OR REPLACE INTO session_keys SELECT ?, id, ?, ? FROM accounts WHERE id = ?",
           {digest, grant.password_serial, renewed, grant.account_id})
      .and_then([&] {
        return database.run(
            "DELETE FROM session_keys WHERE digest IN (SELECT digest FROM session_keys WHERE account_id = ?1"
            " ORDER BY renewed_at DESC LIMIT -1 OFFSET ?2 + (SELECT count(*) FROM characters WHERE "
            "account_id = ?1))",
            {grant.account_id, spare_keys_max});
      });
}

}  // namespace

Result<std::optional<KeyGrant>> find(sqlite::Database& database, std::string_view digest) {
  std::optional<KeyGrant> found;
  const auto read = [&](const sqlite::Row& row) {
    found = {row.integer(0), row.text(1), row.integer(2), time_in(row, 3)};
  };
  return database
      .run(
          "SELECT a.id, a.name, k.password_serial, renewed_at FROM session_keys k"
          " JOIN accounts a ON a.id = k.account_id WHERE digest = ?",
          {digest}, read)
      .map([&] { return std::move(found); });
}

Result<> save(sqlite::Database& database, const KeyGrants& grants, Time expired) {
  return database.transact([&]() -> Result<> {
    for (const auto& [digest, grant] : grants) {
      if (auto saved = save_one(database, digest, grant); !saved) return saved;
    }
    return database.run("DELETE FROM session_keys WHERE renewed_at < ?", {stored_time(expired)});
  });
}

}  // namespace tessera::stored_keys

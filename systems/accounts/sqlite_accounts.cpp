// Accounts and characters as tables in the world's SQLite file.
#include <mutex>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/sqlite.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/names.hpp"

namespace tessera {
namespace {

// `name_key` is the name in lower case, since SQLite's own NOCASE knows only ASCII.
constexpr std::array upgrades{R"(
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  password_serial INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  group_name TEXT NOT NULL,
  start_x INTEGER CHECK (start_x BETWEEN 0 AND 65534),
  start_y INTEGER CHECK (start_y BETWEEN 0 AND 65534),
  start_z INTEGER CHECK (start_z BETWEEN 0 AND 15)
) STRICT;
CREATE INDEX characters_by_account ON characters (account_id))"};
constexpr std::array tables{"parts", "sqlite_sequence", "accounts", "characters"};
constexpr sqlite::Part part{.name = "accounts", .upgrades = upgrades, .checked = tables};

// One row for each character, or one for an account that has none.
std::string select_accounts(std::string_view ending) {
  return fmt::format(
      "SELECT a.id, a.name, password_hash, password_serial, c.id, c.name, group_name, start_x, start_y,"
      " start_z FROM accounts a LEFT JOIN characters c ON c.account_id = a.id {}",
      ending);
}

void read_character(const sqlite::Row& row, Account& account) {
  if (row.is_null(4)) return;
  const auto coordinate = [&](int column) { return static_cast<int>(row.integer(column)); };
  account.characters.push_back(
      {row.integer(4), row.text(5), parse_group(row.text(6)).value_or(Group::player)});
  if (!row.is_null(7)) account.characters.back().start = {coordinate(7), coordinate(8), coordinate(9)};
}

class SqliteAccounts final : public AccountStore {
 public:
  explicit SqliteAccounts(sqlite::Database database) : database_(std::move(database)) {}

  Result<std::optional<StoredAccount>> find(std::string_view account) override {
    const std::scoped_lock lock(mutex_);
    std::optional<StoredAccount> found;
    const auto read = [&](const sqlite::Row& row) {
      if (!found) found = {{row.integer(0), row.text(1)}, row.text(2), row.integer(3)};
      read_character(row, found->account);
    };
    return database_.run(select_accounts("WHERE a.name_key = ? ORDER BY c.id"), {lower_case(account)}, read)
        .map([&] { return std::move(found); });
  }

  Result<std::optional<std::string>> owner_of(std::string_view character) override {
    const std::scoped_lock lock(mutex_);
    std::optional<std::string> owner;
    return database_
        .run("SELECT a.name FROM characters c JOIN accounts a ON a.id = c.account_id WHERE c.name_key = ?",
             {lower_case(character)}, [&](const sqlite::Row& row) { owner = row.text(0); })
        .map([&] { return std::move(owner); });
  }

  Result<std::vector<Account>> list() override {
    const std::scoped_lock lock(mutex_);
    std::vector<Account> all;
    const auto read = [&](const sqlite::Row& row) {
      if (all.empty() || all.back().id != row.integer(0)) all.push_back({row.integer(0), row.text(1)});
      read_character(row, all.back());
    };
    return database_.run(select_accounts("ORDER BY a.name_key, c.id"), {}, read).map([&] {
      return std::move(all);
    });
  }

  Result<> add(std::span<const Addition> additions) override {
    const std::scoped_lock lock(mutex_);
    return database_.transact([&]() -> Result<> {
      for (const Addition& addition : additions) {
        const auto id = account_id(addition);
        if (!id) return tl::unexpected(id.error());
        for (const CharacterEntry& character : addition.characters) {
          if (auto added = add_character(*id, character); !added) return added;
        }
      }
      return {};
    });
  }

  Result<> change_password(const Account& account, std::string_view hash) override {
    const std::scoped_lock lock(mutex_);
    const auto id = database_.integer(
        "UPDATE accounts SET password_hash = ?, password_serial = password_serial + 1 WHERE id = ?"
        " RETURNING id",
        {hash, account.id});
    if (id == 0) return fail("there is no account \"{}\"", account.name);
    return id.map([](std::int64_t) {});
  }

  Result<> replace_hash(const StoredAccount& seen, std::string_view hash) override {
    const std::scoped_lock lock(mutex_);
    return database_.run("UPDATE accounts SET password_hash = ? WHERE id = ? AND password_hash = ?",
                         {hash, seen.account.id, seen.password_hash});
  }

 private:
  Result<std::int64_t> account_id(const Addition& addition) {
    const std::string key = lower_case(addition.account);
    if (!addition.password_hash) {
      auto id = database_.integer("SELECT id FROM accounts WHERE name_key = ?", {key});
      if (id == 0) return fail("there is no account \"{}\"", addition.account);
      return id;
    }
    auto id = database_.integer(
        "INSERT INTO accounts (name, name_key, password_hash) VALUES (?, ?, ?)"
        " ON CONFLICT DO NOTHING RETURNING id",
        {addition.account, key, *addition.password_hash});
    if (id == 0) return fail("the account \"{}\" exists already", addition.account);
    return id;
  }

  Result<> add_character(std::int64_t account, const CharacterEntry& character) {
    const auto coordinate = [&](int Position::*axis) {
      return character.start ? sqlite::Parameter(std::int64_t{*character.start.*axis}) : nullptr;
    };
    const auto id = database_.integer(
        "INSERT INTO characters (account_id, name, name_key, group_name, start_x, start_y, start_z)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        {account, character.name, lower_case(character.name), group_name(character.group),
         coordinate(&Position::x), coordinate(&Position::y), coordinate(&Position::z)});
    if (id == 0) return fail("the character \"{}\" exists already", character.name);
    return id.map([](std::int64_t) {});
  }

  std::mutex mutex_;
  sqlite::Database database_;
};

Result<std::unique_ptr<AccountStore>> open_store(const Settings& settings, sqlite::IfMissing if_missing) {
  auto database = sqlite::Database::open(settings.get<ServerSettings>().store, part, if_missing);
  if (!database) return tl::unexpected(database.error());
  return std::make_unique<SqliteAccounts>(std::move(*database));
}

}  // namespace

Result<std::unique_ptr<AccountStore>> open_account_store(const Settings& settings) {
  return open_store(settings, sqlite::IfMissing::create);
}

Result<std::unique_ptr<AccountStore>> open_existing_account_store(const Settings& settings) {
  return open_store(settings, sqlite::IfMissing::fail);
}

Result<std::unique_ptr<AccountStore>> open_account_store_to_read(const Settings& settings) {
  auto database = sqlite::Database::open_to_read(settings.get<ServerSettings>().store, part);
  if (!database) return tl::unexpected(database.error());
  return std::make_unique<SqliteAccounts>(std::move(*database));
}

bool account_store_exists(const Settings& settings) {
  std::error_code error;
  return std::filesystem::exists(settings.get<ServerSettings>().store, error);
}

}  // namespace tessera

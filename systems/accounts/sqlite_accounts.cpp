// Accounts and characters as tables in the world's SQLite file.
#include <mutex>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/sqlite.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/postgres/accounts.hpp"
#include "systems/accounts/postgres/seal.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/accounts/sqlite_keys.hpp"
#include "systems/looks/outfits.hpp"

namespace tessera {
namespace {

// `name_key` is the name in lower case, since SQLite's own NOCASE knows only ASCII. Times are Unix
// time in milliseconds.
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
CREATE INDEX characters_by_account ON characters (account_id))",
                              R"(
ALTER TABLE accounts ADD COLUMN premium_until INTEGER NOT NULL DEFAULT 0;
CREATE TABLE premium_changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  days INTEGER NOT NULL,
  given_at INTEGER NOT NULL,
  given_by TEXT NOT NULL,
  token TEXT UNIQUE
) STRICT;
CREATE INDEX premium_changes_by_account ON premium_changes (account_id);
CREATE TABLE bans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER REFERENCES accounts ON DELETE CASCADE,
  network TEXT,
  first_key TEXT,
  last_key TEXT,
  ends_at INTEGER,
  reason TEXT NOT NULL,
  given_at INTEGER NOT NULL,
  given_by TEXT NOT NULL,
  by_god INTEGER NOT NULL,
  lifted_at INTEGER,
  lifted_by TEXT,
  CHECK ((account_id IS NULL) <> (network IS NULL))
) STRICT;
CREATE INDEX bans_by_account ON bans (account_id);
CREATE INDEX bans_by_range ON bans (first_key, last_key))",
                              R"(
ALTER TABLE characters ADD COLUMN sex TEXT CHECK (sex IN ('female', 'male'));
CREATE TABLE session_keys (
  digest TEXT PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  password_serial INTEGER NOT NULL,
  renewed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX session_keys_by_account ON session_keys (account_id, renewed_at);
CREATE INDEX session_keys_by_age ON session_keys (renewed_at))"};
constexpr std::array tables{"parts", "sqlite_sequence", "accounts", "characters", "premium_changes",
                            "bans",  "session_keys"};
constexpr sqlite::Part part{.name = "accounts", .upgrades = upgrades, .checked = tables};

constexpr std::string_view select_revision =
    "SELECT coalesce(sum(seq), 0) FROM sqlite_sequence WHERE name IN ('bans', 'premium_changes')";
constexpr std::string_view in_force = "lifted_at IS NULL AND (ends_at IS NULL OR ends_at > ?1)";

// One row for each character, or one for an account that has none.
std::string select_accounts(std::string_view ending) {
  return fmt::format(
      "SELECT a.id, a.name, password_hash, password_serial, c.id, c.name, group_name, start_x, start_y,"
      " start_z, premium_until, ({}), sex FROM accounts a LEFT JOIN characters c ON c.account_id = a.id {}",
      select_revision, ending);
}

Account read_account(const sqlite::Row& row) {
  return {row.integer(0), row.text(1), {}, {row.integer(0), time_in(row, 10), row.integer(11)}};
}

StoredBan read_ban(const sqlite::Row& row) {
  StoredBan ban{row.text(0),
                row.text(1),
                row.text(2),
                {std::nullopt, row.text(4)},
                {row.text(6), row.integer(7) != 0, time_in(row, 5)}};
  if (!row.is_null(3)) ban.terms.ends = time_in(row, 3);
  if (!row.is_null(8)) ban.lifted = BanAuthor{.name = row.text(9), .at = time_in(row, 8)};
  return ban;
}

void read_character(const sqlite::Row& row, Account& account) {
  if (row.is_null(4)) return;
  const auto coordinate = [&](int column) { return static_cast<int>(row.integer(column)); };
  account.characters.push_back(
      {row.integer(4), row.text(5), parse_group(row.text(6)).value_or(Group::player)});
  if (!row.is_null(7)) account.characters.back().start = {coordinate(7), coordinate(8), coordinate(9)};
  if (!row.is_null(12))
    account.characters.back().sex = row.text(12) == "male" ? SexKind::male : SexKind::female;
}

class SqliteAccounts final : public AccountStore {
 public:
  explicit SqliteAccounts(sqlite::Database database) : database_(std::move(database)) {}

  Result<std::optional<StoredAccount>> find(std::string_view account) override {
    const std::scoped_lock lock(mutex_);
    std::optional<StoredAccount> found;
    const auto read = [&](const sqlite::Row& row) {
      if (!found) found = {read_account(row), row.text(2), row.integer(3)};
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
      if (all.empty() || all.back().id != row.integer(0)) all.push_back(read_account(row));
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

  Result<std::optional<KeyGrant>> find_key(std::string_view digest) override {
    const std::scoped_lock lock(mutex_);
    return stored_keys::find(database_, digest);
  }

  Result<> save_keys(const KeyGrants& grants, Time expired) override {
    const std::scoped_lock lock(mutex_);
    return stored_keys::save(database_, grants, expired);
  }

  Result<std::int64_t> account_with(std::int64_t character) override {
    const std::scoped_lock lock(mutex_);
    return database_.integer("SELECT account_id FROM characters WHERE id = ?", {character});
  }

  Result<std::int64_t> revision() override {
    const std::scoped_lock lock(mutex_);
    return database_.integer(select_revision);
  }

  Result<AccountStanding> standing_of(std::int64_t account) override {
    const std::scoped_lock lock(mutex_);
    return read_standing(account);
  }

  Result<AccountStanding> change_premium(std::int64_t account, const PremiumChange& change) override {
    const std::scoped_lock lock(mutex_);
    const auto write = [&]() -> Result<> {
      const auto before = read_standing(account);
      if (!before) return tl::unexpected(before.error());
      const auto id = database_.integer(
          "INSERT INTO premium_changes (account_id, days, given_at, given_by, token)"
          " VALUES (?, ?, ?, ?, nullif(?, '')) ON CONFLICT DO NOTHING RETURNING id",
          {account, change.days, stored_time(change.at), change.by, change.token});
      if (!id || *id == 0) return id.map([](std::int64_t) {});
      const Time until = with_premium_days(before->premium_until, change.days, change.at);
      return database_.run("UPDATE accounts SET premium_until = ? WHERE id = ?",
                           {stored_time(until), account});
    };
    return database_.transact(write).and_then([&] { return read_standing(account); });
  }

  Result<std::vector<PremiumChange>> premium_changes(std::int64_t account) override {
    const std::scoped_lock lock(mutex_);
    std::vector<PremiumChange> all;
    const auto read = [&](const sqlite::Row& row) {
      all.push_back({row.integer(0), row.text(1), time_in(row, 2)});
    };
    return database_
        .run("SELECT days, given_by, given_at FROM premium_changes WHERE account_id = ? ORDER BY id",
             {account}, read)
        .map([&] { return std::move(all); });
  }

  Result<> ban(const BanSubject& subject, const BanTerms& terms, const BanAuthor& author) override {
    const std::scoped_lock lock(mutex_);
    const Network network = subject.network.value_or(Network());
    const sqlite::Parameter ends = terms.ends ? sqlite::Parameter(stored_time(*terms.ends)) : nullptr;
    return database_.transact([&] {
      return lift(subject, author).and_then([&](bool) {
        return database_.run(
            "INSERT INTO bans (account_id, network, first_key, last_key, ends_at, reason, given_at, "
            "given_by, by_god)"
            " VALUES (nullif(?, 0), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?)",
            {subject.account, network.text, network.first, network.last, ends, terms.reason,
             stored_time(author.at), author.name, std::int64_t{author.is_god ? 1 : 0}});
      });
    });
  }

  Result<> lift_ban(const BanSubject& subject, const BanAuthor& author) override {
    const std::scoped_lock lock(mutex_);
    return database_.transact([&] {
      return lift(subject, author).and_then([&](bool was_banned) -> Result<> {
        if (was_banned) return {};
        return fail("there is no ban on {}", subject.words);
      });
    });
  }

  Result<std::optional<StoredBan>> ban_on(std::int64_t account, std::string_view address, Time now) override {
    const std::scoped_lock lock(mutex_);
    const std::string key = parse_network(address).value_or(Network()).first;
    const std::string ending = fmt::format(
        "WHERE {} AND (account_id = ?2 OR (first_key <= ?3 AND last_key >= ?3)) AND (by_god OR (?2 > 0 AND"
        " NOT EXISTS (SELECT 1 FROM characters c WHERE c.account_id = ?2 AND group_name = 'god')))"
        " ORDER BY ends_at DESC NULLS FIRST LIMIT 1",
        in_force);
    return select_bans(ending, {stored_time(now), account, key}).map([](const std::vector<StoredBan>& found) {
      return found.empty() ? std::nullopt : std::optional(found.front());
    });
  }

  Result<std::vector<StoredBan>> bans(std::optional<Time> in_force_at) override {
    const std::scoped_lock lock(mutex_);
    if (!in_force_at) return select_bans("ORDER BY id DESC", {});
    return select_bans(fmt::format("WHERE {} ORDER BY id DESC", in_force), {stored_time(*in_force_at)});
  }

 private:
  // An account that is gone has no premium time.
  Result<AccountStanding> read_standing(std::int64_t account) {
    AccountStanding standing{account};
    return database_
        .run(fmt::format("SELECT (SELECT premium_until FROM accounts WHERE id = ?), ({})", select_revision),
             {account},
             [&](const sqlite::Row& row) {
               standing = {account, time_in(row, 0), row.integer(1)};
             })
        .map([&] { return standing; });
  }

  Result<std::vector<StoredBan>> select_bans(std::string_view ending,
                                             std::initializer_list<sqlite::Parameter> parameters) {
    const std::string sql = fmt::format(
        "SELECT (SELECT name FROM accounts a WHERE a.id = bans.account_id), network,"
        " (SELECT name FROM characters c WHERE c.account_id = bans.account_id ORDER BY c.id LIMIT 1),"
        " ends_at, reason, given_at, given_by, by_god, lifted_at, lifted_by FROM bans {}",
        ending);
    std::vector<StoredBan> found;
    return database_.run(sql, parameters, [&](const sqlite::Row& row) { found.push_back(read_ban(row)); })
        .map([&] { return std::move(found); });
  }

  // Whether there was one. It belongs in a transaction, which its error must take back.
  Result<bool> lift(const BanSubject& subject, const BanAuthor& author) {
    const std::string sql = fmt::format(
        "UPDATE bans SET lifted_at = ?1, lifted_by = ?2 WHERE {} AND (account_id = ?3 OR network = ?4)"
        " RETURNING by_god",
        in_force);
    const std::string network = subject.network.value_or(Network()).text;
    bool was_banned = false, was_by_god = false;
    const auto lifted = database_.run(sql, {stored_time(author.at), author.name, subject.account, network},
                                      [&](const sqlite::Row& row) {
                                        was_banned = true;
                                        was_by_god = was_by_god || row.integer(0) != 0;
                                      });
    if (!lifted) return tl::unexpected(lifted.error());
    if (was_by_god && !author.is_god) return fail("only a god can change a god's ban");
    return was_banned;
  }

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
    const std::string sex = character.sex ? write_value(*character.sex).text : "";
    const auto id = database_.integer(
        "INSERT INTO characters (account_id, name, name_key, group_name, start_x, start_y, start_z, sex)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, '')) ON CONFLICT DO NOTHING RETURNING id",
        {account, character.name, lower_case(character.name), group_name(character.group),
         coordinate(&Position::x), coordinate(&Position::y), coordinate(&Position::z), sex});
    if (id == 0) return fail("the character \"{}\" exists already", character.name);
    return id.map([](std::int64_t) {});
  }

  std::mutex mutex_;
  sqlite::Database database_;
};

Result<std::unique_ptr<AccountStore>> accounts_on(Result<sqlite::Database> database,
                                                  const Settings& settings) {
  if (!database) return tl::unexpected(database.error());
  if (const auto own = postgres::check_unsealed(*database, settings); !own)
    return tl::unexpected(own.error());
  return std::make_unique<SqliteAccounts>(std::move(*database));
}

Result<std::unique_ptr<AccountStore>> open_store(const Settings& settings, sqlite::IfMissing if_missing) {
  if (postgres::is_in_use(settings)) return postgres::open_accounts(settings);
  return accounts_on(sqlite::Database::open(settings.get<ServerSettings>().store, part, if_missing),
                     settings);
}

}  // namespace

Result<std::unique_ptr<AccountStore>> open_account_store(const Settings& settings) {
  return open_store(settings, sqlite::IfMissing::create);
}

Result<std::unique_ptr<AccountStore>> open_existing_account_store(const Settings& settings) {
  return open_store(settings, sqlite::IfMissing::fail);
}

Result<std::unique_ptr<AccountStore>> open_account_store_to_read(const Settings& settings) {
  if (postgres::is_in_use(settings)) return postgres::open_accounts(settings);
  return accounts_on(sqlite::Database::open_to_read(settings.get<ServerSettings>().store, part), settings);
}

Result<Account> account_of_character(AccountStore& store, std::string_view character) {
  const auto stored = parse_character_name(character)
                          .and_then([&](const std::string& name) { return store.owner_of(name); })
                          .and_then([&](const auto& owner) { return store.find(owner.value_or("")); });
  if (!stored) return tl::unexpected(stored.error());
  if (!*stored) return fail("there is no character {}", in_quotes(character));
  return (*stored)->account;
}

bool account_store_exists(const Settings& settings) {
  std::error_code error;
  return postgres::is_in_use(settings) ||
         std::filesystem::exists(settings.get<ServerSettings>().store, error);
}

}  // namespace tessera

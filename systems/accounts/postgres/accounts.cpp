#include "systems/accounts/postgres/accounts.hpp"

#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/postgres/worlds.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/accounts/session_keys.hpp"
#include "systems/looks/outfits.hpp"

namespace tessera::postgres {
namespace {

constexpr std::string_view ban_in_force = "lifted_at IS NULL AND (ends_at IS NULL OR ends_at > $1)";
constexpr const char* standing_query =
    "SELECT (SELECT premium_until FROM accounts WHERE id = $1), number FROM revision";

std::int64_t milliseconds_of(Time time) { return time.time_since_epoch().count(); }

// One row for each character that meets the condition, or one for an account that has none.
std::string accounts_query(std::string_view condition, std::string_view ending) {
  return fmt::format(
      "SELECT a.id, a.name, password_hash, password_serial, premium_until, (SELECT number FROM revision),"
      " c.id, c.name, group_name, start_x, start_y, start_z, sex"
      " FROM accounts a LEFT JOIN characters c ON c.account_id = a.id AND {} {}",
      condition, ending);
}

std::vector<StoredAccount> accounts_in(const Rows& rows) {
  std::vector<StoredAccount> all;
  for (const Row& row : rows) {
    const std::int64_t id = row.integer(0);
    if (all.empty() || all.back().account.id != id)
      all.push_back({{id, row.text(1), {}, {id, row.time(4), row.integer(5)}}, row.text(2), row.integer(3)});
    if (row.is_null(6)) continue;
    CharacterEntry character{row.integer(6), row.text(7), parse_group(row.text(8)).value_or(Group::player)};
    const auto coordinate = [&](std::size_t column) { return static_cast<int>(row.integer(column)); };
    if (!row.is_null(9)) character.start = {coordinate(9), coordinate(10), coordinate(11)};
    if (!row.is_null(12)) character.sex = row.text(12) == "male" ? SexKind::male : SexKind::female;
    all.back().account.characters.push_back(std::move(character));
  }
  return all;
}

std::vector<StoredBan> bans_in(const Rows& rows) {
  std::vector<StoredBan> all;
  for (const Row& row : rows) {
    StoredBan ban{row.text(0),
                  row.text(1),
                  row.text(2),
                  {std::nullopt, row.text(4)},
                  {row.text(6), row.truth(7), row.time(5)}};
    if (!row.is_null(3)) ban.terms.ends = row.time(3);
    if (!row.is_null(8)) ban.lifted = BanAuthor{.name = row.text(9), .at = row.time(8)};
    all.push_back(std::move(ban));
  }
  return all;
}

// Its row stays locked to the end of the transaction. So such changes take turns, and whoever reads a
// revision has all of them up to it, which a sequence would not give.
Result<> revise(Connection& connection) {
  return connection.run("UPDATE revision SET number = number + 1").map(no_rows);
}

// Whether there was one.
Result<bool> lift_in_force(Connection& connection, const BanSubject& subject, const BanAuthor& author) {
  const auto lifted = connection.run(
      fmt::format(
          "UPDATE bans SET lifted_at = $1, lifted_by = $2 WHERE {} AND (account_id = $3 OR network = $4)"
          " RETURNING by_god",
          ban_in_force),
      {milliseconds_of(author.at), author.name, subject.account, subject.network.value_or(Network()).text});
  if (!lifted) return tl::unexpected(lifted.error());
  if (!author.is_god && std::ranges::any_of(*lifted, [](const Row& row) { return row.truth(0); }))
    return fail("only a god can change a god's ban");
  return !lifted->empty();
}

Result<std::int64_t> account_for(Connection& connection, const Addition& addition) {
  const std::string key = lower_case(addition.account);
  if (!addition.password_hash) {
    auto id = connection.run("SELECT id FROM accounts WHERE name_key = $1", {key}).map(first_integer);
    if (id == 0) return fail("there is no account \"{}\"", addition.account);
    return id;
  }
  auto id = connection
                .run(
                    "INSERT INTO accounts (name, name_key, password_hash) VALUES ($1, $2, $3)"
                    " ON CONFLICT DO NOTHING RETURNING id",
                    {addition.account, key, *addition.password_hash})
                .map(first_integer);
  if (id == 0) return fail("the account \"{}\" exists already", addition.account);
  return id;
}

// A mistyped name must not put a character where nobody can reach it.
Result<std::int64_t> id_of_world(Connection& connection, std::string_view name) {
  auto id =
      connection.run("SELECT id FROM worlds WHERE name_key = $1", {lower_case(name)}).map(first_integer);
  if (id != 0) return id;
  return fail(
      "worlds.name is \"{0}\", and there is no such world. `tessera world list` shows them. A new one is "
      "made by"
      " its first boot, or by `tessera world add {0}`",
      name);
}

Result<> insert_character(Connection& connection, std::int64_t account, std::int64_t world,
                          const CharacterEntry& character) {
  const auto coordinate = [&](int Position::*axis) {
    return character.start ? Parameter(std::int64_t{*character.start.*axis}) : nullptr;
  };
  const std::string sex = character.sex ? write_value(*character.sex).text : "";
  const auto added = connection.run(
      "INSERT INTO characters (account_id, world_id, name, name_key, group_name, start_x, start_y, start_z, "
      "sex)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, nullif($9, '')) ON CONFLICT DO NOTHING RETURNING id",
      {account, world, character.name, lower_case(character.name), group_name(character.group),
       coordinate(&Position::x), coordinate(&Position::y), coordinate(&Position::z), sex});
  if (added && added->empty()) return fail("the character \"{}\" exists already", character.name);
  return added.map(no_rows);
}

Result<Rows> save_key(Connection& connection, const std::string& digest, const KeyGrant& grant) {
  const std::int64_t renewed = milliseconds_of(grant.renewed);
  if (grant.account_id == 0) {
    return connection.run("UPDATE session_keys SET renewed_at = greatest(renewed_at, $1) WHERE digest = $2",
                          {renewed, digest});
  }
  // The account may be gone by now.
  return connection
      .run(
          "INSERT INTO session_keys SELECT $1, id, $2, $3 FROM accounts WHERE id = $4"
          " ON CONFLICT (digest) DO UPDATE SET renewed_at = excluded.renewed_at",
          {digest, grant.password_serial, renewed, grant.account_id})
      .and_then([&](const Rows&) {
        return connection.run(
            "DELETE FROM session_keys WHERE digest IN (SELECT digest FROM session_keys WHERE account_id = $1"
            " ORDER BY renewed_at DESC OFFSET $2 + (SELECT count(*) FROM characters WHERE account_id = $1))",
            {grant.account_id, spare_keys_max});
      });
}

class PostgresAccounts final : public AccountStore {
 public:
  PostgresAccounts(std::shared_ptr<Database> database, std::string world, std::string seal)
      : database_(std::move(database)), world_(std::move(world)), seal_(std::move(seal)) {}

  Result<std::optional<StoredAccount>> find(std::string_view account) override {
    if (!seal_.empty()) {
      if (const auto known = check_seal(*database_, world_, seal_); !known)
        return tl::unexpected(known.error());
    }
    const std::string playable = fmt::format(
        "($2 = '' OR (c.world_id = (SELECT id FROM worlds WHERE name_key = $2) AND NOT {}))", is_moving_sql);
    return database_
        ->run(accounts_query(playable, "WHERE a.name_key = $1 ORDER BY c.id"),
              {lower_case(account), lower_case(world_)})
        .map([](const Rows& rows) {
          return rows.empty() ? std::nullopt : std::optional(accounts_in(rows).front());
        });
  }

  Result<std::optional<std::string>> owner_of(std::string_view character) override {
    return database_
        ->run("SELECT a.name FROM characters c JOIN accounts a ON a.id = c.account_id WHERE c.name_key = $1",
              {lower_case(character)})
        .map([](const Rows& rows) { return rows.empty() ? std::nullopt : rows.front().cells.at(0); });
  }

  Result<std::vector<Account>> list() override {
    return database_->run(accounts_query("true", "ORDER BY a.name_key, c.id")).map([](const Rows& rows) {
      std::vector<Account> all;
      for (StoredAccount& stored : accounts_in(rows)) all.push_back(std::move(stored.account));
      return all;
    });
  }

  Result<> add(std::span<const Addition> additions) override {
    return database_->transact([&](Connection& connection) -> Result<> {
      Result<std::int64_t> world = 0;
      for (const Addition& addition : additions) {
        const auto id = account_for(connection, addition);
        if (!id) return tl::unexpected(id.error());
        for (const CharacterEntry& character : addition.characters) {
          if (world_.empty()) return fail("a character needs a world. Name it with --set worlds.name=NAME");
          if (world == 0) world = id_of_world(connection, world_);
          if (!world) return tl::unexpected(world.error());
          if (auto added = insert_character(connection, *id, *world, character); !added) return added;
        }
      }
      return {};
    });
  }

  Result<> change_password(const Account& account, std::string_view hash) override {
    const auto changed = database_->run(
        "UPDATE accounts SET password_hash = $1, password_serial = password_serial + 1 WHERE id = $2 "
        "RETURNING id",
        {hash, account.id});
    if (changed && changed->empty()) return fail("there is no account \"{}\"", account.name);
    return changed.map(no_rows);
  }

  Result<> replace_hash(const StoredAccount& seen, std::string_view hash) override {
    return database_
        ->run("UPDATE accounts SET password_hash = $1 WHERE id = $2 AND password_hash = $3",
              {hash, seen.account.id, seen.password_hash})
        .map(no_rows);
  }

  // Each use puts a ticket's end off, so that a client can wait in a world's queue.
  Result<std::optional<KeyGrant>> find_key(std::string_view digest) override {
    return database_
        ->run(
            "WITH ticket AS (UPDATE tickets SET lapses_at = now() + lasts WHERE digest = $1 AND lapses_at > "
            "now()"
            " RETURNING account_id, password_serial, issued_at)"
            " SELECT a.id, a.name, k.password_serial, renewed_at FROM accounts a JOIN"
            " (SELECT account_id, password_serial, renewed_at FROM session_keys WHERE digest = $1"
            " UNION ALL SELECT * FROM ticket) k ON a.id = k.account_id",
            {digest})
        .map([](const Rows& rows) -> std::optional<KeyGrant> {
          if (rows.empty()) return std::nullopt;
          const Row& row = rows.front();
          return KeyGrant{row.integer(0), row.text(1), row.integer(2), row.time(3)};
        });
  }

  Result<> save_keys(const KeyGrants& grants, Time expired) override {
    return database_->transact([&](Connection& connection) -> Result<> {
      for (const auto& [digest, grant] : grants) {
        if (const auto saved = save_key(connection, digest, grant); !saved) return saved.map(no_rows);
      }
      return connection.run("DELETE FROM session_keys WHERE renewed_at < $1", {milliseconds_of(expired)})
          .map(no_rows);
    });
  }

  Result<std::int64_t> account_with(std::int64_t character) override {
    return database_->run("SELECT account_id FROM characters WHERE id = $1", {character}).map(first_integer);
  }

  Result<std::int64_t> revision() override {
    return database_->run("SELECT number FROM revision").map(first_integer);
  }

  // An account that is gone has no premium time.
  Result<AccountStanding> standing_of(std::int64_t account) override {
    return database_->run(standing_query, {account}).map([&](const Rows& rows) {
      return AccountStanding{account, rows.at(0).time(0), rows.at(0).integer(1)};
    });
  }

  Result<AccountStanding> change_premium(std::int64_t account, const PremiumChange& change) override {
    const auto write = [&](Connection& connection) -> Result<> {
      const auto before =
          revise(connection).and_then([&] { return connection.run(standing_query, {account}); });
      if (!before) return before.map(no_rows);
      const auto noted = connection.run(
          "INSERT INTO premium_changes (account_id, days, given_at, given_by, token)"
          " VALUES ($1, $2, $3, $4, nullif($5, '')) ON CONFLICT DO NOTHING RETURNING id",
          {account, change.days, milliseconds_of(change.at), change.by, change.token});
      if (!noted || noted->empty()) return noted.map(no_rows);
      const Time until = with_premium_days(before->at(0).time(0), change.days, change.at);
      return connection
          .run("UPDATE accounts SET premium_until = $1 WHERE id = $2", {milliseconds_of(until), account})
          .map(no_rows);
    };
    return database_->transact(write).and_then([&] { return standing_of(account); });
  }

  Result<std::vector<PremiumChange>> premium_changes(std::int64_t account) override {
    return database_
        ->run("SELECT days, given_by, given_at FROM premium_changes WHERE account_id = $1 ORDER BY id",
              {account})
        .map([](const Rows& rows) {
          std::vector<PremiumChange> all;
          for (const Row& row : rows) all.push_back({row.integer(0), row.text(1), row.time(2)});
          return all;
        });
  }

  Result<> ban(const BanSubject& subject, const BanTerms& terms, const BanAuthor& author) override {
    const Network network = subject.network.value_or(Network());
    const Parameter ends = terms.ends ? Parameter(milliseconds_of(*terms.ends)) : nullptr;
    return database_->transact([&](Connection& connection) {
      return revise(connection)
          .and_then([&] { return lift_in_force(connection, subject, author); })
          .and_then([&](bool) {
            return connection.run(
                "INSERT INTO bans (account_id, network, first_key, last_key, ends_at, reason, given_at, "
                "given_by,"
                " by_god) VALUES (nullif($1, 0), nullif($2, ''), nullif($3, ''), nullif($4, ''), $5, $6, $7, "
                "$8,"
                " $9)",
                {subject.account, network.text, network.first, network.last, ends, terms.reason,
                 milliseconds_of(author.at), author.name, author.is_god ? "true" : "false"});
          })
          .map(no_rows);
    });
  }

  Result<> lift_ban(const BanSubject& subject, const BanAuthor& author) override {
    return database_->transact([&](Connection& connection) {
      return revise(connection)
          .and_then([&] { return lift_in_force(connection, subject, author); })
          .and_then([&](bool was_banned) -> Result<> {
            if (was_banned) return {};
            return fail("there is no ban on {}", subject.words);
          });
    });
  }

  Result<std::optional<StoredBan>> ban_on(std::int64_t account, std::string_view address, Time now) override {
    const std::string key = parse_network(address).value_or(Network()).first;
    const std::string ending = fmt::format(
        "WHERE {} AND (account_id = $2 OR (first_key <= $3 AND last_key >= $3)) AND (by_god OR ($2 > 0 AND"
        " NOT EXISTS (SELECT 1 FROM characters c WHERE c.account_id = $2 AND group_name = 'god')))"
        " ORDER BY ends_at DESC NULLS FIRST LIMIT 1",
        ban_in_force);
    return select_bans(ending, {milliseconds_of(now), account, key})
        .map([](const std::vector<StoredBan>& found) {
          return found.empty() ? std::nullopt : std::optional(found.front());
        });
  }

  Result<std::vector<StoredBan>> bans(std::optional<Time> in_force_at) override {
    if (!in_force_at) return select_bans("ORDER BY id DESC", {});
    return select_bans(fmt::format("WHERE {} ORDER BY id DESC", ban_in_force),
                       {milliseconds_of(*in_force_at)});
  }

 private:
  Result<std::vector<StoredBan>> select_bans(std::string_view ending, const Parameters& parameters) {
    const std::string sql = fmt::format(
        "SELECT (SELECT name FROM accounts a WHERE a.id = bans.account_id), network,"
        " (SELECT name FROM characters c WHERE c.account_id = bans.account_id ORDER BY c.id LIMIT 1),"
        " ends_at, reason, given_at, given_by, by_god, lifted_at, lifted_by FROM bans {}",
        ending);
    return database_->run(sql, parameters).map(bans_in);
  }

  std::shared_ptr<Database> database_;
  std::string world_;
  std::string seal_;
};

}  // namespace

Result<std::unique_ptr<AccountStore>> open_accounts(const Settings& settings, std::string seal) {
  auto database = Database::of(settings);
  if (!database) return tl::unexpected(database.error());
  auto world = name_of_world(settings);
  if (!world) return tl::unexpected(world.error());
  return std::make_unique<PostgresAccounts>(std::move(*database), std::move(*world), std::move(seal));
}

Result<std::string> issue_ticket(Database& database, const StoredAccount& stored, Time now,
                                 Duration lifetime) {
  std::string ticket = random_text(SessionKeys::key_length);
  return database
      .run(
          "WITH lapsed AS (DELETE FROM tickets WHERE digest IN"
          " (SELECT digest FROM tickets WHERE lapses_at < now() LIMIT 16 FOR UPDATE SKIP LOCKED))"
          " INSERT INTO tickets VALUES ($1, $2, $3, $4, $5 * interval '1 ms', now() + $5 * interval '1 ms')",
          {digest_of(ticket), stored.account.id, stored.password_serial, milliseconds_of(now),
           lifetime.count()})
      .map([&](const Rows&) { return std::move(ticket); });
}

}  // namespace tessera::postgres

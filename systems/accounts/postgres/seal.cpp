#include "systems/accounts/postgres/seal.hpp"

#include <array>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/postgres/worlds.hpp"

namespace tessera::postgres {
namespace {

// The seal is written here first, and the world's name once the database has it: a crash in between is
// harmless.
constexpr std::array seal_upgrades{"CREATE TABLE world_seal (seal TEXT NOT NULL, world TEXT) STRICT"};
constexpr sqlite::Part seal_part{.name = "world_seal", .upgrades = seal_upgrades};
constexpr std::size_t seal_length = 32;

struct Seal {
  std::string text;
  std::string world;
};

Result<std::int64_t> count_tables(sqlite::Database& store, std::string_view name) {
  return store.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {name});
}

Result<Seal> read_seal(sqlite::Database& store) {
  Seal seal;
  const auto read = [&](const sqlite::Row& row) { seal = {row.text(0), row.text(1)}; };
  return count_tables(store, "world_seal")
      .and_then([&](std::int64_t tables) {
        return tables == 0 ? Result<>() : store.run("SELECT seal, world FROM world_seal", {}, read);
      })
      .map([&] { return std::move(seal); });
}

Result<> check_no_accounts(sqlite::Database& store, const std::string& file) {
  const auto accounts = count_tables(store, "accounts").and_then([&](std::int64_t tables) {
    return tables == 0 ? Result<std::int64_t>(0) : store.integer("SELECT count(*) FROM accounts");
  });
  if (!accounts || *accounts == 0) return accounts.map([](std::int64_t) {});
  return fail("{} has accounts of its own. `tessera world adopt` brings them to PostgreSQL", file);
}

Result<> claim_world(Connection& connection, sqlite::Database& store, const Seal& seal,
                     const AccountCopier& bring_accounts) {
  const auto id = enrol_world(connection, seal.world);
  if (!id) return tl::unexpected(id.error());
  const auto held = connection.run("SELECT store FROM worlds WHERE id = $1 FOR UPDATE", {*id});
  if (!held || held->at(0).text(0) == seal.text) return held.map(no_rows);
  if (!held->at(0).is_null(0)) {
    return fail(
        "the world \"{0}\" has another store. Serve that one, or choose another worlds.name. If it is lost "
        "for"
        " good, run `tessera world release {0}`",
        seal.world);
  }
  return bring_accounts(store, connection, *id).and_then([&] {
    return connection.run("UPDATE worlds SET store = $1 WHERE id = $2", {seal.text, *id}).map(no_rows);
  });
}

}  // namespace

Result<std::string> seal_store(const Settings& settings) {
  return seal_store(settings, [&](sqlite::Database& store, Connection&, std::int64_t) {
    return check_no_accounts(store, settings.get<ServerSettings>().store);
  });
}

Result<std::string> seal_store(const Settings& settings, const AccountCopier& bring_accounts) {
  const auto database = Database::of(settings);
  if (!database) return tl::unexpected(database.error());
  auto world = name_of_world(settings);
  if (!world) return world;
  if (world->empty()) return fail("a world that shares a database needs a name. Set worlds.name");
  const std::string& file = settings.get<ServerSettings>().store;
  auto store = sqlite::Database::open(file, seal_part, sqlite::IfMissing::create);
  if (!store) return tl::unexpected(store.error());
  auto seal = store
                  ->run("INSERT INTO world_seal SELECT ?, NULL WHERE NOT EXISTS (SELECT 1 FROM world_seal)",
                        {random_text(seal_length)})
                  .and_then([&] { return read_seal(*store); });
  if (!seal) return tl::unexpected(seal.error());
  if (lower_case(seal->world) == lower_case(*world)) return seal->text;
  if (!seal->world.empty())
    return fail("{} is the store of the world \"{}\", but worlds.name is \"{}\"", file, seal->world, *world);

  seal->world = *world;
  return (*database)
      ->transact(
          [&](Connection& connection) { return claim_world(connection, *store, *seal, bring_accounts); })
      .and_then([&] { return store->run("UPDATE world_seal SET world = ?", {*world}); })
      .map([&] { return seal->text; });
}

Result<> check_unsealed(sqlite::Database& store, const Settings& settings) {
  return read_seal(store).and_then([&](const Seal& seal) -> Result<> {
    if (seal.world.empty()) return {};
    return fail("{} is the store of the world \"{}\", whose accounts are in PostgreSQL. Set worlds.database",
                settings.get<ServerSettings>().store, seal.world);
  });
}

}  // namespace tessera::postgres
